import type { ViewRecord } from '@volya/protocol';
import { UserPlus } from 'lucide-react';
import { Avatar } from '@/kit/avatar';
import { PageText } from '@/kit/page-text';
import { useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useShowSheet } from '@/model/layout';
import { useFolders } from '@/model/use-folders';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { FolderFold, NewFolder } from './folders';
import { Row } from './row';
import { type Someone, useEveryone } from './use-everyone';

function PeopleRows({ people }: { people: Someone[] }) {
  const { t, label } = useWords();
  const showSheet = useShowSheet();
  const scenes = useView((view) => Object.values(view.scenes));
  return people.map((who) => {
    const places = who.isHere
      ? [t('presence.here')]
      : scenes.flatMap(({ title, castIds }) => (castIds?.includes(who.id) ? label(title) : []));
    return (
      <Row
        key={who.id}
        lead={<Avatar who={who} />}
        name={label(who.name)}
        note={[t(`people.sides.${who.side}`), ...places].join(' · ')}
        onOpen={() => showSheet(who.id)}
      />
    );
  });
}

function Acquaintance({ who }: { who: ViewRecord<'met'> }) {
  const { t, label } = useWords();
  return (
    <li aria-label={label(who.name)} className="flex gap-2.5 py-1.5">
      <Avatar who={who} />
      <div className="min-w-0">
        <p className="font-medium">{label(who.name)}</p>
        <p className="text-xs text-muted">
          {[t(`people.sides.${who.side}`), ...(who.where ? [label(who.where)] : [])].join(' · ')}
        </p>
        <PageText text={who.description} />
      </div>
    </li>
  );
}

/** For the GM, everyone in the campaign. For the rest, who is here and whom they have met. */
export function People() {
  const { t, label, locale } = useWords();
  const { isGm } = useRoom();
  const openDialog = useOpenDialog();
  const everyone = useEveryone();
  const folders = useFolders('characters');
  const filed = new Set(folders.flatMap(({ itemIds }) => itemIds));
  const met = Object.entries(useView((view) => view.met)).sort(([, a], [, b]) =>
    label(a.name).localeCompare(label(b.name), locale),
  );
  return (
    <>
      {isGm && (
        <div className="flex gap-1.5">
          <Button icon={UserPlus} className="grow" onClick={() => openDialog('npc')}>
            {t('people.add')}
          </Button>
          <NewFolder of="characters" />
        </div>
      )}
      <div>
        {folders.map((folder) => (
          <FolderFold key={folder.id} folder={folder}>
            <PeopleRows people={everyone.filter(({ id }) => folder.itemIds.includes(id))} />
          </FolderFold>
        ))}
        <ul>
          <PeopleRows people={everyone.filter(({ id }) => !filed.has(id))} />
        </ul>
      </div>
      {!isGm && (
        <Section title={t('people.met')} hint={met.length === 0 && t('people.nobodyMet')}>
          <ul>
            {met.map(([id, who]) => (
              <Acquaintance key={id} who={who} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
