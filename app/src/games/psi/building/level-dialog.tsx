import { teachable } from '@volya/rules/psi/advancement';
import { findSkill } from '@volya/rules/psi/derived';
import { MAX_RANK, type PsiSkill } from '@volya/rules/psi/skills';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import { useState } from 'react';
import { useCatalogue } from '@/model/use-catalogue';
import { useChange } from '@/model/use-moves';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';
import { FormDialog } from '@/ui/form-dialog';
import { useRoomSkills } from '../parts/use-room-skills';
import { InventedFields } from './skill-fields';

/** The choice that a level brings (P30, P31). */
export function LevelDialog({ figure: { id, sheet }, onClose }: { figure: PsiFigure; onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const { change, busy, error } = useChange<Psi>(id, { inline: true });
  const [invented, setInvented] = useState<Omit<PsiSkill, 'rank'>>(() => ({ id: randomId(), name: '' }));
  const raisable = sheet.skills.filter(({ rank }) => rank < MAX_RANK);
  const unknown = useRoomSkills().filter((skill) => !findSkill(sheet, skill));
  const [skillId, setSkillId] = useState(raisable[0]?.id ?? invented.id);
  const [wantedPower, setPower] = useState('');

  const held = raisable.find((skill) => skill.id === skillId);
  const skill = held ?? unknown.find((each) => each.id === skillId) ?? invented;
  const powers = teachable(sheet, skill, useCatalogue<Psi>());
  const powerId = (powers.find((power) => power.id === wantedPower) ?? powers[0])?.id;
  const group = t('psi.level.newSkill');

  return (
    <FormDialog
      title={t('psi.level.choose')}
      onClose={onClose}
      submit={t('psi.level.confirm')}
      onSubmit={() =>
        change(
          { type: 'advance', advance: held ? { skillId, powerId } : { newSkill: skill, powerId } },
          onClose,
        )
      }
      busy={busy}
      error={error}
    >
      <p className="text-muted">{t('psi.level.hint')}</p>
      <Select
        label={t('psi.level.skill')}
        options={[
          ...raisable.map((each) => ({
            value: each.id,
            label: `${label(each.name)} ${each.rank} → ${each.rank + 1}`,
          })),
          ...unknown.map((each) => ({ value: each.id, label: label(each.name), group })),
          { value: invented.id, label: t('psi.builder.invent'), group },
        ]}
        value={skillId}
        onChange={setSkillId}
      />
      {skill === invented && (
        <InventedFields skill={invented} onChange={(part) => setInvented({ ...invented, ...part })} />
      )}
      {powerId && (
        <Select
          label={t('psi.level.power')}
          options={powers.map((power) => ({
            value: power.id,
            label: `${label(power.name)} · ${wordGear(words, power)}`,
          }))}
          value={powerId}
          onChange={setPower}
        />
      )}
    </FormDialog>
  );
}
