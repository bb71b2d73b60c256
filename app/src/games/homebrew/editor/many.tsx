import type { Label } from '@volya/rules/core';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronRight, CircleAlert, Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { ActionSelect } from '@/ui/choice';
import { Section } from '@/ui/section';
import { Place } from './controls';
import { isWithin, type Lens, newId, useEditing } from './editing';

interface ManyProps<Part> {
  of: Lens<Part[]>;
  title: string;
  hint?: string | false;
  max: number;
  /** What the button says, and what it makes: one thing, or any of several kinds. */
  add: string;
  make: (() => Part) | { label: string; make(): Part }[];
  /** Where a new one goes, if not last. */
  addAt?: number;
  children(part: Lens<Part>, index: number): ReactNode;
}

function Adding<Part>({
  of,
  max,
  add,
  make,
  addAt = of.value.length,
  onAdd,
}: Omit<ManyProps<Part>, 'children'> & { onAdd?(part: Part): void }) {
  if (of.value.length >= max) return null;
  function put(part: Part | undefined): void {
    if (!part) return;
    of.set(of.value.toSpliced(addAt, 0, part));
    onAdd?.(part);
  }
  return Array.isArray(make) ? (
    <ActionSelect
      label={add}
      prompt={`+ ${add}`}
      className="self-start"
      options={make.map(({ label }, place) => ({ value: String(place), label }))}
      onChoose={(place) => put(make[Number(place)]?.make())}
    />
  ) : (
    <Button icon={Plus} className="self-start" onClick={() => put(make())}>
      {add}
    </Button>
  );
}

/** Small parts, each on a line. */
export function Lines<Part>(props: ManyProps<Part>) {
  const { t } = useWords();
  const { of, title, hint, children } = props;
  return (
    <Section title={title} hint={hint}>
      {of.value.map((_, index) => (
        <fieldset
          key={index}
          aria-label={`${title} ${index + 1}`}
          className="flex min-w-0 items-start gap-1 rounded-xl border border-dashed p-2"
        >
          <div className="flex min-w-0 grow flex-col gap-2">{children(of.at(index), index)}</div>
          <IconButton
            icon={Trash2}
            label={t('common.removeNamed', { name: `${title} ${index + 1}` })}
            onClick={() => of.set(of.value.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <Place path={of.path} />
      <Adding {...props} />
    </Section>
  );
}

/** Named parts, of which one is open at a time. */
export function Cards<Part extends { id: string; name: Label }>(
  props: ManyProps<Part> & { about?(part: Part, index: number): string; copies?: boolean },
) {
  const { t, label } = useWords();
  const { of, title, hint, about, copies, max, children } = props;
  const { draft, sought } = useEditing();
  const parts = of.value;
  const soughtId =
    sought && isWithin(sought.path, of.path) ? parts[Number(sought.path[of.path.length])]?.id : undefined;
  const [opened, setOpened] = useState({ id: soughtId, sought });
  if (opened.sought !== sought) setOpened({ id: soughtId ?? opened.id, sought });
  const open = (id: string | undefined) => setOpened({ id, sought });
  const move = (index: number, by: number) =>
    of.set(parts.toSpliced(index, 1).toSpliced(index + by, 0, parts[index] as Part));

  function copy(part: Part, index: number): void {
    const id = newId();
    of.set(parts.toSpliced(index + 1, 0, { ...part, id }));
    open(id);
  }

  return (
    <Section title={title} hint={hint}>
      {parts.map((part, index) => {
        const [name, isOpen] = [label(part.name) || t('editor.unnamed'), opened.id === part.id];
        const isWrong = draft.mistakes.some(({ path }) => isWithin(path, [...of.path, index]));
        return (
          <fieldset
            key={part.id}
            aria-label={name}
            className={clsx('min-w-0 rounded-xl border', isOpen ? 'border-edge' : 'bg-card')}
          >
            <button
              type="button"
              aria-expanded={isOpen}
              className="flex min-h-tap w-full items-center gap-2 rounded-xl px-2 text-left"
              onClick={() => open(isOpen ? undefined : part.id)}
            >
              <ChevronRight
                aria-hidden
                className={clsx('size-4 shrink-0 text-muted', isOpen && 'rotate-90')}
              />
              <span className="max-w-3/4 shrink-0 truncate font-medium">{name}</span>
              <span aria-hidden className="min-w-0 grow truncate text-xs text-muted">
                {about?.(part, index)}
              </span>
              {isWrong && (
                <CircleAlert
                  role="img"
                  aria-label={t('editor.hasMistake')}
                  className="size-4 shrink-0 text-heart"
                />
              )}
            </button>
            {isOpen && (
              <div className="flex flex-col gap-3 px-2 pt-1 pb-1 sm:px-3">
                {children(of.at(index), index)}
                <div className="flex justify-end border-t pt-1">
                  <IconButton
                    repeats
                    icon={ArrowUp}
                    label={t('fight.moveUp', { name })}
                    disabled={index === 0}
                    onClick={() => move(index, -1)}
                  />
                  <IconButton
                    repeats
                    icon={ArrowDown}
                    label={t('fight.moveDown', { name })}
                    disabled={index === parts.length - 1}
                    onClick={() => move(index, 1)}
                  />
                  {copies && (
                    <IconButton
                      icon={Copy}
                      label={t('editor.copy', { name })}
                      disabled={parts.length >= max}
                      onClick={() => copy(part, index)}
                    />
                  )}
                  <IconButton
                    icon={Trash2}
                    label={t('common.removeNamed', { name })}
                    onClick={() => of.set(parts.toSpliced(index, 1))}
                  />
                </div>
              </div>
            )}
          </fieldset>
        );
      })}
      <Place path={of.path} />
      <Adding {...props} onAdd={({ id }) => open(id)} />
    </Section>
  );
}
