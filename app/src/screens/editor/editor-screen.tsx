import { PlayDialog } from '@/features/new-room/play-dialog';
import { Workshop } from '@/games/homebrew/ui';
import { Splash } from '@/ui/logo';
import { WithWords } from '@/ui/with-words';

export const EditorScreen = () => (
  <WithWords parts={['dialogs', 'homebrew', 'editor']} meanwhile={<Splash />}>
    <Workshop PlayDialog={PlayDialog} />
  </WithWords>
);
