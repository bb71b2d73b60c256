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

interface FounderProps {
  /** Until they type one, the name that they last used. */
  nickname: string | undefined;
  onChange(nickname: string): void;
}

/** The GM's name, and the password on a server whose host has set one. That serves the samples and the import too. */
export function FounderFields({ nickname, onChange }: FounderProps) {
  const { t } = useWords();
  const [usual, typed] = [useStored(preferences.nickname), useStored(password)];
  const server = useServer();
  return (
    <>
      <NameField
        label={t('landing.yourName')}
        placeholder={t('roles.gm')}
        value={nickname ?? usual}
        onChange={onChange}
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
