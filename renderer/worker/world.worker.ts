import { expose } from 'comlink';
import { threadsFor } from '../../shared/pipeline';
import { poolOf } from './threads';
import { WorldService } from './worldService';

expose(new WorldService(poolOf(threadsFor(navigator.hardwareConcurrency))));
