export { damageInRange, type Range } from './range';
