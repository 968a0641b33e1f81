import { expose } from 'comlink';
import { WorldService } from './worldService';

expose(new WorldService());
