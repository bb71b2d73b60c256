export const LIMITS = {
  chatLength: 4000,
  commandIdLength: 64,
  enemiesAtOnce: 20,
  logPage: 200,
} as const;
