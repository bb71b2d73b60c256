import type { MemberView } from '@volya/protocol';
import { useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { useRoomUrl } from '@/features/members/links';
import { useFreshToken, useUnclaimed } from '@/features/members/unclaimed';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Problem } from '@/ui/field';
import { Monogram } from '@/ui/monogram';
import { LinkField } from '@/ui/shared-link';

function SeatRow({ member: { id, name, role } }: { member: MemberView }) {
  const words = useWords();
  const { t, label } = words;
  const url = useRoomUrl();
  const fresh = useFreshToken();
  const plays = useCharacters().flatMap((character) =>
    character.ownerId === id ? label(character.name) : [],
  );
  return (
    <li aria-label={name} className="flex flex-col gap-2 rounded-xl border bg-card p-2.5">
      <div className="flex items-center gap-3">
        <Monogram name={name} className="size-10 text-lg" />
        <div className="min-w-0 grow">
          <p className="truncate font-display text-lg leading-tight font-semibold">{name}</p>
          <p className="text-muted">{[t(`roles.${role}`), ...plays].join(' · ')}</p>
        </div>
        {!fresh.data && (
          <Button tone="primary" className="shrink-0" busy={fresh.isPending} onClick={() => fresh.mutate(id)}>
            {t('campaignFile.makeLink')}
          </Button>
        )}
      </div>
      {fresh.error && <Problem>{wordError(words, fresh.error)}</Problem>}
      {fresh.data && url && (
        <LinkField label={t('seats.linkOf', { name })} url={`${url}#seat=${fresh.data.token}`} />
      )}
    </li>
  );
}

export function HandOutDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  // As they were when this opened, so that a row stays once its link is made.
  const [members] = useState(useUnclaimed());
  return (
    <Dialog title={t('campaignFile.handOut')} onClose={onClose} guarded>
      <p className="text-muted">{t('campaignFile.handOutHint')}</p>
      <ul className="flex flex-col gap-2">
        {members.map((member) => (
          <SeatRow key={member.id} member={member} />
        ))}
      </ul>
    </Dialog>
  );
}
