import { useRoom } from '@/live/room';
import { type Character, useCharacters } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';

/** Whom the viewer can speak as. As on the server, a player's only character lends their sheet to any roll. */
export function useSpeakers() {
  const { isGm } = useRoom();
  const speakers = useCharacters().filter(({ controlled, hidden }) => controlled && !hidden);
  return { speakers, onlyId: !isGm && speakers.length === 1 ? speakers[0]?.id : undefined };
}

interface SpeakerSelectProps {
  speakers: Character[];
  value: string | undefined;
  onChange(id: string): void;
}

export function SpeakerSelect({ speakers, value = '', onChange }: SpeakerSelectProps) {
  const { t, label } = useWords();
  const options = [
    { value: '', label: t('log.asMyself') },
    ...speakers.map(({ id, name }) => ({ value: id, label: label(name) })),
  ];
  return (
    speakers.length > 0 && (
      <Select
        label={t('log.speakAs')}
        hideLabel
        className="w-36 shrink-0"
        options={options}
        value={value}
        onChange={onChange}
      />
    )
  );
}
