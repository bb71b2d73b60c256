import { useQuery } from '@tanstack/react-query';
import type { ServerDetails } from '@volya/protocol';
import { api } from '@/shell/api';

export const useServer = (): ServerDetails | undefined =>
  useQuery({ queryKey: ['server'], queryFn: () => api<ServerDetails>('/server') }).data;
