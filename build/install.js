import { installMissing } from './project.js';

installMissing();
