import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import {
  type Armour,
  type Item,
  MAX_ARMOUR,
  MAX_ENERGY_COST,
  MAX_PIERCING,
  MAX_RECHARGE,
  MAX_WEIGHT,
  type Power,
  type PsiListing,
  type Weapon,
} from '@volya/rules/psi/gear';
import { KNOWN_SKILLS, SCHOOLS } from '@volya/rules/psi/skills';
import { useCommand } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox, Select } from '@/ui/choice';
import { NameField, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { Modifier } from '@/ui/modifier';
import { NumberField } from '@/ui/number-field';
import { StepperLine } from '@/ui/stepper';
import { RangeFields, SkillField, UseFields } from './fields';

interface KindProps<Listing> {
  listing: Listing;
  set(part: Partial<Listing>): void;
}

function WeaponFields({ listing, set }: KindProps<Weapon>) {
  const { t } = useWords();
  return (
    <>
      <RangeFields
        label={t('psi.editor.damage')}
        value={listing.damage}
        onChange={(damage) => set({ damage })}
      />
      <SkillField value={listing.skill} onChange={(skill) => set({ skill })} />
      <div className="flex flex-col gap-1.5">
        <Checkbox checked={listing.melee} onChange={(melee) => set({ melee })}>
          {t('psi.editor.melee')}
        </Checkbox>
        <Modifier
          label={t('psi.standing.toHit')}
          value={listing.toHit}
          onChange={(toHit) => set({ toHit })}
        />
        <StepperLine
          label={t('psi.editor.piercing')}
          value={listing.piercing}
          min={0}
          max={MAX_PIERCING}
          onChange={(piercing) => set({ piercing })}
        />
        <StepperLine
          label={t('psi.editor.recharge')}
          value={listing.recharge}
          min={0}
          max={MAX_RECHARGE}
          onChange={(recharge) => set({ recharge })}
        />
      </div>
    </>
  );
}

function ArmourFields({ listing, set }: KindProps<Armour>) {
  const { t } = useWords();
  return (
    <>
      <StepperLine
        label={t('psi.editor.armour')}
        value={listing.armour}
        min={0}
        max={MAX_ARMOUR}
        onChange={(armour) => set({ armour })}
      />
      <Modifier
        label={t('psi.standing.toDodge')}
        value={listing.toDodge}
        onChange={(toDodge) => set({ toDodge })}
      />
    </>
  );
}

function ItemFields({ listing, set }: KindProps<Item>) {
  const { t } = useWords();
  return (
    <>
      <UseFields optional value={listing.use} onChange={(use) => set({ use })} />
      {listing.use && (
        <>
          <SkillField value={listing.skill} onChange={(skill) => set({ skill })} />
          <Checkbox checked={listing.usedUp} onChange={(usedUp) => set({ usedUp })}>
            {t('psi.editor.usedUp')}
          </Checkbox>
        </>
      )}
    </>
  );
}

function PowerFields({ listing, set }: KindProps<Power>) {
  const { t, label } = useWords();
  return (
    <>
      <Select
        label={t('psi.editor.school')}
        options={SCHOOLS.map((school) => ({ value: school, label: label(KNOWN_SKILLS[school]) }))}
        value={listing.school}
        onChange={(school) => set({ school })}
      />
      <StepperLine
        label={t('psi.editor.energy')}
        value={listing.energy}
        min={0}
        max={MAX_ENERGY_COST}
        onChange={(energy) => set({ energy })}
      />
      <UseFields value={listing.use} onChange={(use) => use && set({ use })} />
    </>
  );
}

interface EditorProps {
  original: PsiListing;
  /** The room's own record of it, if it has one. */
  saved: { secret: boolean } | undefined;
  isStarter: boolean;
  onClose(): void;
}

export function ListingEditor({ original, saved, isStarter, onClose }: EditorProps) {
  const { t, label } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const [{ entry: listing, secret }, edit, draft] = useDraft(
    `catalogue/${original.name === '' ? original.kind : original.id}`,
    { entry: original, secret: saved?.secret ?? false },
  );
  const set = (part: object) => edit({ entry: { ...listing, ...part } });
  const isUntouched = !draft.dirty && original.name !== '';
  function close() {
    draft.discard();
    onClose();
  }

  return (
    <FormDialog
      title={original.name === '' ? t(`psi.editor.new.${listing.kind}`) : label(original.name)}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() =>
        isUntouched ? onClose() : send({ type: 'catalogue.save', entry: listing, secret }, close)
      }
      draft={draft}
      busy={busy}
      error={error}
      aside={
        saved && (
          <Button
            tone="danger"
            onClick={() => send({ type: 'catalogue.remove', entryId: listing.id }, close)}
          >
            {t(isStarter ? 'psi.editor.restore' : 'psi.editor.remove')}
          </Button>
        )
      }
    >
      <div className="flex gap-2">
        <NameField className="grow" value={listing.name} onChange={(name) => set({ name })} />
        {listing.kind !== 'power' && (
          <NumberField
            label={t('psi.inventory.weight')}
            className="w-28 shrink-0"
            decimal
            value={listing.weight}
            min={0}
            max={MAX_WEIGHT}
            onChange={(weight) => set({ weight })}
          />
        )}
      </div>
      {listing.kind === 'weapon' && <WeaponFields listing={listing} set={set} />}
      {listing.kind === 'armour' && <ArmourFields listing={listing} set={set} />}
      {listing.kind === 'item' && <ItemFields listing={listing} set={set} />}
      {listing.kind === 'power' && <PowerFields listing={listing} set={set} />}
      <TextField
        label={t('psi.builder.note')}
        value={label(listing.note ?? '')}
        onChange={(note) => set({ note: note || undefined })}
        maxLength={MAX_REMARK_LENGTH}
      />
      {!isStarter && (
        <Checkbox checked={secret} onChange={(on) => edit({ secret: on })}>
          {t('psi.editor.secret')}
        </Checkbox>
      )}
    </FormDialog>
  );
}
