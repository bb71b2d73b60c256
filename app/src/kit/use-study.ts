import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Enquiry, Study } from '@volya/rules/odds/study';
import { askingWorker } from '@/shell/worker';

const ask = askingWorker<Enquiry, Study>(() => new Worker(new URL('./reckoner.ts', import.meta.url)));

/** The last answer stays until the next has come, so each is handed back with what it was `about`. */
export const useStudy = <About>(enquiry: Enquiry | undefined, about: About) =>
  useQuery({
    queryKey: ['odds', enquiry, about],
    queryFn: async ({ signal }) => (enquiry ? { ...(await ask(enquiry, signal)), about } : null),
    placeholderData: keepPreviousData,
    gcTime: 10_000,
    retry: 2,
  });
