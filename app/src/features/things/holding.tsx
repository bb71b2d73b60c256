import { STASH, type Thing } from '@volya/protocol';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useGameUi } from '@/kit/game-ui';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { useCommand, useRoom, useView } from '@/live/room';
import { isPlayers, useCharacter } from '@/model/use-characters';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Section } from '@/ui/section';
import { StepperLine } from '@/ui/stepper';
import { HandTo, TakerSelect } from './hand-to';
import { Purse } from './purse';
import { useHolding, useMoney, useTaker } from './use-holders';

const ThingDialog = later(async () => (await import('./thing-dialog')).ThingDialog);

/** What the viewer may do with what a holder has. */
function useRights(holderId: string) {
  const { isGm, viewer } = useRoom();
  const character = useCharacter(holderId);
  const isOut = useView(({ piles }) => piles[holderId]?.out ?? false);
  const isCommon = viewer.memberId !== null && (holderId === STASH || isOut);
  const keeps = isGm || (character?.controlled ?? (isCommon && !isOut));
  const { takerId } = useTaker();
  return {
    keeps,
    canHandle: keeps || isCommon,
    takerId: isCommon ? takerId : undefined,
    buyerId: character?.away || takerId === holderId ? undefined : takerId,
    canSell: isGm && character !== undefined && character.side !== 'party',
    knowsPurse: keeps || !character || isPlayers(character),
  };
}

function Handling({ holderId, thing, onEdit }: { holderId: string; thing: Thing; onEdit(): void }) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const { send, busy } = useCommand();
  const money = useMoney();
  const { keeps, canHandle, takerId, buyerId } = useRights(holderId);
  const [wanted, setWanted] = useState(1);
  const { id: thingId, price } = thing;
  const count = Math.min(wanted, thing.count);
  const ui = useGameUi();
  const purse = useHolding(buyerId ?? '').coins;
  const move = (toId: string) => send({ type: 'thing.move', fromId: holderId, toId, thingId, count });
  return (
    <>
      {thing.gear && ui.Gear && (
        <p className="text-muted">
          <ui.Gear gear={thing.gear} />
        </p>
      )}
      {thing.count > 1 && (
        <StepperLine
          label={t('enemies.count')}
          value={count}
          min={1}
          max={thing.count}
          onChange={setWanted}
        />
      )}
      {(takerId || price !== undefined) && <TakerSelect />}
      {price !== undefined && buyerId && (
        <p className="text-muted">{t('things.purseHolds', { coins: money(purse) })}</p>
      )}
      <div className="flex flex-wrap gap-1.5">
        {price !== undefined && buyerId && (
          <Button
            tone="primary"
            className="grow"
            busy={busy}
            onClick={() =>
              send({ type: 'thing.buy', fromId: holderId, toId: buyerId, thingId, count, price })
            }
          >
            {t('things.buy', { price: money(price * count) })}
          </Button>
        )}
        {takerId && (
          <Button tone="primary" className="grow" busy={busy} onClick={() => move(takerId)}>
            {t('things.take')}
          </Button>
        )}
        {canHandle && <HandTo fromId={holderId} onChoose={move} />}
        {keeps && (
          <Button
            className="grow"
            busy={busy}
            onClick={() => send({ type: 'thing.remove', holderId, thingId, count })}
          >
            {t('things.drop')}
          </Button>
        )}
        {keeps && (isGm || !thing.gear) && (
          <IconButton
            tone="plain"
            icon={Pencil}
            label={t('common.editNamed', { name: label(thing.name) })}
            onClick={onEdit}
          />
        )}
      </div>
    </>
  );
}

/** The things and the purse of a character, a pile of loot or the stash. Of a stranger, only their wares. */
export function Holding({ holderId, title }: { holderId: string; title?: string }) {
  const { t, label } = useWords();
  const { things, coins } = useHolding(holderId);
  const money = useMoney();
  const { keeps, canHandle, takerId, buyerId, canSell, knowsPurse } = useRights(holderId);
  const row = useOpenRow();
  const [editing, setEditing] = useState<{ thing?: Thing } | null>(null);
  if (!knowsPurse && things.length === 0) return null;
  return (
    <Section
      title={title ?? t(knowsPurse ? 'things.title' : 'things.forSale')}
      aside={keeps && <IconButton icon={Plus} label={t('things.add')} onClick={() => setEditing({})} />}
    >
      <ul>
        {knowsPurse && (
          <Purse
            holderId={holderId}
            coins={coins}
            keeps={keeps}
            canHandle={canHandle}
            takerId={takerId}
            {...row('')}
          />
        )}
        {things.map((thing) => {
          const { id, name, count, note, price } = thing;
          const { open, onToggle } = row(id);
          return (
            <SheetRow
              key={id}
              name={label(name) + (count > 1 ? ` × ${count}` : '')}
              note={label(note)}
              value={price !== undefined && <span className="shrink-0 text-accent">{money(price)}</span>}
              open={open && (canHandle || (price !== undefined && buyerId !== undefined))}
              onToggle={onToggle}
            >
              <Handling holderId={holderId} thing={thing} onEdit={() => setEditing({ thing })} />
            </SheetRow>
          );
        })}
      </ul>
      {editing && (
        <ThingDialog
          holderId={holderId}
          thing={editing.thing}
          canSell={canSell}
          onClose={() => setEditing(null)}
        />
      )}
    </Section>
  );
}
