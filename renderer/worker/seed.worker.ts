import { expose } from 'comlink';
import { SeedService } from './seedService';

expose(new SeedService());
