import { useEffect, useState } from 'react';
import type { ForecastProgress, ForecastRequest } from './worker';

/** Simulates on another thread, and starts over whenever the request changes. */
export function useForecast(request: ForecastRequest | null): ForecastProgress | 'failed' {
  const [progress, setProgress] = useState<ForecastProgress | 'failed'>({ done: 0 });
  const json = JSON.stringify(request);
  useEffect(() => {
    setProgress({ done: 0 });
    if (json === 'null') return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<ForecastProgress>) => setProgress(data);
    worker.onerror = () => setProgress('failed');
    worker.postMessage(JSON.parse(json));
    return () => worker.terminate();
  }, [json]);
  return progress;
}
