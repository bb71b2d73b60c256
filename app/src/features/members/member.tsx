import type { MemberView } from '@volya/protocol';
import { Crown, Eye, KeyRound, UserX } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useRoom } from '@/live/room';
import { useViewAs } from '@/live/view-as';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/choice';
import { Confirm } from '@/ui/dialog';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { SeatLinkDialog } from './seat-link';
import { useFreshToken, useOwnFreshToken } from './use-fresh-token';

/** What can be done to one seat: by the GM, or for the name and the link, by whoever sits in it. */
export function MemberDialog({ member, onClose }: { member: MemberView; onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const { viewer, isGm } = useRoom();

  const viewAs = useViewAs();
  const { send, busy, error } = useCommand({ inline: true });
  const [name, setName] = useState(member.name);
  const [asking, setAsking] = useState<'remove' | 'link' | null>(null);
  const memberId = member.id;
  const isOwn = memberId === viewer.memberId;
  const isManaged = isGm && !member.founder;

  const [fresh, ownFresh] = [useFreshToken(memberId), useOwnFreshToken()];
  const issue = () => (isOwn ? ownFresh : fresh).mutate(undefined, { onSettled: () => setAsking(null) });
  const failure = fresh.error ?? ownFresh.error;
  const [replacesInvite, setReplacesInvite] = useState(true);

  return (
    <FormDialog
      title={member.name}
      onClose={onClose}
      submit={t('seats.rename')}
      onSubmit={() => send({ type: 'member.rename', memberId, name }, onClose)}
      disabled={name === member.name}
      busy={busy}
      error={failure ? wordError(words, failure) : error}
    >
      <NameField label={t('characters.name')} value={name} onChange={setName} />
      <div className="flex flex-col gap-1.5 *:justify-start">
        {isGm && member.role === 'player' && (
          <Button icon={Eye} onClick={() => viewAs({ as: memberId, name: member.name })}>
            {t('seats.viewAs')}
          </Button>
        )}
        {isManaged && (
          <Button
            icon={Crown}
            onClick={() =>
              send({ type: 'member.role', memberId, role: member.role === 'gm' ? 'player' : 'gm' })
            }
          >
            {t(member.role === 'gm' ? 'seats.demote' : 'seats.promote')}
          </Button>
        )}
        {(isManaged || isOwn) && (
          <Button icon={KeyRound} onClick={() => setAsking('link')}>
            {t('seats.freshLink')}
          </Button>
        )}
        {isManaged && (
          <Button tone="danger" icon={UserX} onClick={() => setAsking('remove')}>
            {t('seats.remove')}
          </Button>
        )}
      </div>
      {asking === 'remove' && (
        <Confirm
          title={member.name}
          action={t('seats.remove')}
          option={
            <Checkbox checked={replacesInvite} onChange={setReplacesInvite}>
              {t('seats.removeReplacesInvite')}
            </Checkbox>
          }
          onConfirm={() => send({ type: 'member.remove', memberId, keepInvite: !replacesInvite }, onClose)}
          onClose={() => setAsking(null)}
        >
          {t('seats.removeWarning', { name: member.name })}
        </Confirm>
      )}
      {asking === 'link' && (
        <Confirm
          title={member.name}
          action={t('seats.freshLink')}
          onConfirm={issue}
          onClose={() => setAsking(null)}
        >
          {t(isOwn ? 'seats.ownFreshWarning' : 'seats.freshWarning')}
        </Confirm>
      )}
      {fresh.data && (
        <SeatLinkDialog
          title={t('seats.linkOf', { name: member.name })}
          token={fresh.data.token}
          onClose={fresh.reset}
        />
      )}
    </FormDialog>
  );
}
