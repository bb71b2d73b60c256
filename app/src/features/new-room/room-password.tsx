import { PASSWORD_HEADER } from '@volya/protocol';
import { stored, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { TextField } from '@/ui/field';
import { useServer } from './use-server';

const password = stored(
  'roomPassword',
  (found) => (typeof found === 'string' ? found : ''),
  () => sessionStorage,
);

/** For a request that makes a room. */
export const passwordHeaders = (): Record<string, string> =>
  password.get() ? { [PASSWORD_HEADER]: encodeURIComponent(password.get()) } : {};

/** Shown only on a server whose host has set one. It serves the samples and the import too. */
export function RoomPassword() {
  const { t } = useWords();
  const value = useStored(password);
  const data = useServer();
  return (
    data?.needsPassword && (
      <TextField
        label={t('landing.password')}
        type="password"
        autoComplete="current-password"
        value={value}
        onChange={password.set}
      />
    )
  );
}
