import { PASSWORD_HEADER } from '@volya/protocol';
import { preferences } from '@/shell/preferences';
import { stored, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { NameField, TextField } from '@/ui/field';
import { useServer } from './use-server';

const password = stored(
  'roomPassword',
  (found) => (typeof found === 'string' ? found : ''),
  () => sessionStorage,
);

/** For a request that makes a room. */
export const passwordHeaders = (): Record<string, string> =>
  password.get() ? { [PASSWORD_HEADER]: encodeURIComponent(password.get()) } : {};

/** The GM's name, and the password on a server whose host has set one. Both serve the samples too, and the password the import. */
export function FounderFields() {
  const { t } = useWords();
  const [nickname, typed] = [useStored(preferences.nickname), useStored(password)];
  const server = useServer();
  return (
    <>
      <NameField
        label={t('landing.yourName')}
        placeholder={t('roles.gm')}
        value={nickname}
        onChange={preferences.nickname.set}
        autoComplete="nickname"
      />
      {server?.needsPassword && (
        <TextField
          label={t('landing.password')}
          type="password"
          autoComplete="current-password"
          value={typed}
          onChange={password.set}
        />
      )}
    </>
  );
}
