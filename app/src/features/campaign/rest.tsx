import type { GameTypes, Rest, RestRule } from '@volya/rules/core';
import { wordChange } from '@volya/text';
import { Avatar } from '@/kit/avatar';
import { useChosen } from '@/kit/choose-characters';
import { useCommand, useHouse, useIsFighting, useRoom } from '@/live/room';
import { canPlay, isKnown, type Known, useCharacters } from '@/model/use-characters';

import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox, Chip } from '@/ui/choice';
import { FormDialog } from '@/ui/form-dialog';

/** What a rest would return, worked out by the same rule that the server will use. */
function Preview({
  character: { figure, gauges, marks },
  rest,
}: {
  character: Known<GameTypes>;
  rest: Rest;
}) {
  const words = useWords();
  const { game, wording } = useRoom();
  const house = useHouse();
  const after = { ...figure, vitals: game.rested(figure, rest, house) };

  const gains = game.gauges(after, house).flatMap(({ id, value, max }) => {
    const from = gauges?.find((gauge) => gauge.id === id)?.value ?? value;
    return from === value
      ? []
      : wordChange(words, wording, { characterId: figure.id, gauge: id, amount: { from, to: value, max } });
  });
  const kept = game.marks(after, false, house).map((mark) => wording.mark(words, mark));
  const ended = marks.map((mark) => wording.mark(words, mark)).filter((text) => !kept.includes(text));
  const lines = [...gains, ...(ended.length > 0 ? [words.t('rest.ends', { names: ended.join(', ') })] : [])];
  return (
    <span className={lines.length > 0 ? 'text-accent' : 'text-muted'}>
      {lines.join(' · ') || words.t('rest.nothing')}
    </span>
  );
}

export function RestDialog({ rule, onClose }: { rule: RestRule; onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const kind = rule.id;
  const { title, hint } = useRoom().wording.rest(words, kind);

  const { send, busy, error } = useCommand({ inline: true });
  const characters = useCharacters().filter(canPlay).filter(isKnown);
  const resting = useChosen(
    characters,
    ({ side, condition }) => side === 'party' || (rule.beginsScene === true && condition !== 'out'),
  );
  const serious = useChosen(characters, ({ condition }) => condition === 'out');
  const inFight = useIsFighting();

  return (
    <FormDialog
      title={title}
      width="wide"
      onClose={onClose}
      submit={title}
      onSubmit={() =>
        send({ type: 'party.rest', kind, characterIds: resting.ids, seriousIds: serious.ids }, onClose)
      }
      disabled={resting.ids.length === 0 || inFight}
      busy={busy}
      error={inFight ? t('refusals.notDuringFight') : error}
      aside={inFight && <Button onClick={() => send({ type: 'fight.end' })}>{t('fight.end')}</Button>}
    >
      <p className="text-muted">{characters.length > 0 ? hint : t('rest.nobody')}</p>
      <ul className="flex flex-col gap-1.5">
        {characters.map((character) => {
          const { id, name, condition } = character;
          return (
            <li
              key={id}
              aria-label={label(name)}
              className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 rounded-xl border bg-card px-3 py-1.5"
            >
              <Checkbox checked={resting.has(id)} onChange={(on) => resting.set(id, on)}>
                <span className="flex items-center gap-2">
                  <Avatar who={character} />
                  <span className="flex flex-col">
                    <span className="font-display text-base font-semibold">{label(name)}</span>
                    {resting.has(id) && (
                      <Preview character={character} rest={{ kind, serious: serious.has(id) }} />
                    )}
                  </span>
                </span>
              </Checkbox>
              {rule.asksWhoIsHurt && resting.has(id) && condition !== 'unhurt' && (
                <Chip checked={serious.has(id)} onChange={(on) => serious.set(id, on)}>
                  {t('rest.serious')}
                </Chip>
              )}
            </li>
          );
        })}
      </ul>
    </FormDialog>
  );
}
