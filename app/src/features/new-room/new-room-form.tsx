import { useQuery } from '@tanstack/react-query';
import type { GameList } from '@volya/protocol';
import { type FormEvent, useState } from 'react';
import type { OfferedGame } from '@/kit/game-ui';
import { api } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Segmented, Select } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { Failure } from '@/ui/problem';
import { FounderFields } from './founder-fields';
import { useFoundRoom } from './use-found-room';

export function NewRoomForm({ games }: { games: readonly OfferedGame[] }) {
  const words = useWords();
  const { t } = words;
  const [game, setGame] = useState(games[0]?.id ?? '');
  const [chosenStarter, setStarter] = useState<string>();
  const { data: starters = [] } = useQuery({
    queryKey: ['games', words.locale],
    queryFn: () => api<GameList>(`/games?lang=${words.locale}`),
    select: (list) => list.games.filter(({ id }) => !games.some((each) => each.id === id)),
    retry: 2,
  });
  const starter = chosenStarter ?? starters[0]?.id ?? '';
  const [name, setName] = useState('');
  const [typedName, setTypedName] = useState<string>();
  const founding = useFoundRoom();

  // A field left empty takes what its placeholder shows.
  function submit(event: FormEvent) {
    event.preventDefault();
    founding.mutate({
      typedName,
      game: game || starter,
      name: name.trim() || t('landing.roomNameExample'),
    });
  }

  return (
    <form
      aria-label={t('landing.newRoom')}
      onSubmit={submit}
      className="flex flex-col gap-4 rounded-2xl border bg-panel p-5 shadow-xl"
    >
      <h2 className="font-display text-2xl font-semibold">{t('landing.newRoom')}</h2>
      <Segmented
        label={t('landing.game')}
        options={[
          ...games.map((each) => ({ value: each.id, label: each.name(words) })),
          ...(starters.length > 0 ? [{ value: '', label: t('landing.another') }] : []),
        ]}
        value={game}
        onChange={setGame}
      />
      {!game && (
        <Select
          label={t('landing.starter')}
          options={starters.map(({ id, name }) => ({ value: id, label: name }))}
          value={starter}
          onChange={setStarter}
        />
      )}
      <NameField
        label={t('landing.roomName')}
        placeholder={t('landing.roomNameExample')}
        value={name}
        onChange={setName}
      />
      <FounderFields nickname={typedName} onChange={setTypedName} />
      <Failure error={founding.error} />
      <Button type="submit" tone="primary" className="min-h-11" busy={founding.isPending}>
        {t('landing.create')}
      </Button>
    </form>
  );
}
