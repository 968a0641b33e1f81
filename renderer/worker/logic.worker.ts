import { expose } from 'comlink';
import { logicService } from './logicService';

expose(logicService);
