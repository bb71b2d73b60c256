import { wieldedBy } from '@volya/rules/psi/means';
import type { Stack } from '@volya/rules/psi/sheet';
import type { Psi } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import { Plus, Weight } from 'lucide-react';
import { useState } from 'react';
import { GiveSelect } from '@/kit/give-select';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { useHouse, useRoom } from '@/live/room';
import { type Known, useCharacters } from '@/model/use-characters';
import { useChange } from '@/model/use-moves';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Section } from '@/ui/section';
import { StepperLine } from '@/ui/stepper';
import { Load } from './parts/load';
import { UsingFromSheet } from './using-from-sheet';

const TakeDialog = later(async () => (await import('./catalogue/take')).TakeDialog);

function Handling({ character, stack: { gear, count: held } }: { character: Known<Psi>; stack: Stack }) {
  const { t } = useWords();
  const { figure } = character;
  const { change, busy } = useChange<Psi>(figure.id);
  const others = useCharacters().filter(({ id }) => id !== figure.id);
  const [wanted, setWanted] = useState(1);
  const some = { gearId: gear.id, count: Math.min(wanted, held) };
  const isWorn = figure.sheet.worn === gear.id;
  return (
    <>
      <UsingFromSheet character={character} sourceId={gear.id} />
      {held > 1 && (
        <StepperLine
          label={t('psi.inventory.count')}
          value={some.count}
          min={1}
          max={held}
          onChange={setWanted}
        />
      )}
      <div className="flex flex-wrap gap-1.5 *:grow">
        {gear.kind === 'weapon' && wieldedBy(figure).id !== gear.id && (
          <Button onClick={() => change({ type: 'wield', gearId: gear.id })}>
            {t('psi.inventory.wield')}
          </Button>
        )}
        {gear.kind === 'armour' && (
          <Button onClick={() => change({ type: 'wear', gearId: isWorn ? null : gear.id })}>
            {t(isWorn ? 'psi.inventory.takeOff' : 'psi.inventory.wear')}
          </Button>
        )}
        <GiveSelect
          label={t('psi.inventory.give')}
          others={others}
          fromId={figure.id}
          thingId={gear.id}
          count={some.count}
        />
        <Button busy={busy} onClick={() => change({ type: 'drop', ...some })}>
          {t('psi.inventory.drop')}
        </Button>
      </div>
    </>
  );
}

export function Inventory({ character }: { character: Known<Psi> }) {
  const words = useWords();
  const { t, label, hundredths } = words;
  const { figure } = character;
  const { sheet } = figure;
  const canHandle = character.controlled && !character.retired;
  const { isGm } = useRoom();

  const canTake = useHouse<Psi>().gear === 'free' || isGm;
  const row = useOpenRow();
  const [taking, setTaking] = useState(false);

  return (
    <Section
      title={t('psi.gearTitle')}
      aside={
        canHandle &&
        canTake && <IconButton icon={Plus} label={t('psi.inventory.take')} onClick={() => setTaking(true)} />
      }
      hint={sheet.inventory.length === 0 && t('psi.inventory.empty')}
    >
      <ul>
        {sheet.inventory.map((stack) => {
          const { gear, count } = stack;
          const state =
            gear.id === sheet.worn
              ? t('psi.gear.worn')
              : gear.id === wieldedBy(figure).id && t('psi.gear.inHand');
          const name = (
            <>
              {label(gear.name)} {count > 1 && `× ${count} `}
              {state && <span className="text-xs font-normal text-accent">{state}</span>}
            </>
          );
          return (
            <SheetRow
              key={gear.id}
              name={name}
              note={wordGear(words, gear)}
              value={
                <span className="flex items-center gap-1 text-muted">
                  <Weight role="img" aria-label={t('psi.inventory.weight')} className="size-3.5" />
                  {hundredths(gear.weight * count)}
                </span>
              }
              {...row(gear.id)}
            >
              {canHandle && <Handling character={character} stack={stack} />}
            </SheetRow>
          );
        })}
      </ul>
      <Load sheet={sheet} />
      {taking && <TakeDialog figure={figure} onClose={() => setTaking(false)} />}
    </Section>
  );
}
