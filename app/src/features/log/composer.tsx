import { commandIn, LIMITS } from '@volya/protocol';
import { useState } from 'react';
import { Prose } from '@/kit/prose';
import { useCommand } from '@/live/room';
import { useDraft } from '@/live/use-draft';
import { useLine } from '@/model/use-chat-draft';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Checkbox, Segmented } from '@/ui/choice';
import { TextArea, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { WithWords } from '@/ui/with-words';
import { RollPreview } from './roll-preview';
import { SpeakerSelect, useSpeakers } from './speakers';

/** For a post of several paragraphs. Closing it keeps the draft, since its writer may want to read the log. */
export function Composer({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  const { send, busy, error, clearError } = useCommand({ inline: true });
  const { speakers, onlyId: only } = useSpeakers();
  const speakerId = useLine().speakerId || only || '';
  const [post, keep, draft] = useDraft('post', { id: '', text: '', roll: '', ooc: false, speakerId });
  // The same draft is always the same command, so sending it again after a reload throws no second roll.
  function edit(part: Partial<typeof post>) {
    clearError();
    keep({ ...part, id: randomId() });
  }
  const [isPreview, setPreview] = useState(false);

  const { id, text, ooc } = post;
  const characterId = speakers.find((each) => each.id === post.speakerId)?.id;
  const typed = commandIn(post.roll.trim());
  const roll = post.roll
    .trim()
    .slice(typed.command === 'roll' ? typed.offset : 0)
    .trim();
  function submit() {
    const command = { id, type: 'chat.post', text, ooc, characterId, roll: roll || undefined } as const;
    send(command, () => {
      draft.discard();
      onClose();
    });
  }

  return (
    <FormDialog
      title={t('composer.title')}
      width="wide"
      onClose={onClose}
      draft={{ ...draft, dirty: false, restored: false }}
      submit={t('composer.submit')}
      onSubmit={submit}
      disabled={!text.trim()}
      busy={busy}
      error={error}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5">
        <SpeakerSelect
          speakers={speakers}
          value={characterId}
          onChange={(chosen) => edit({ speakerId: chosen })}
        />
        <Checkbox checked={ooc} onChange={(on) => edit({ ooc: on })}>
          {t('composer.ooc')}
        </Checkbox>
        <div className="max-sm:grow sm:ml-auto">
          <Segmented
            label={t('composer.mode')}
            hideLabel
            options={[false, true].map((value) => ({
              value,
              label: t(value ? 'composer.preview' : 'composer.write'),
            }))}
            value={isPreview}
            onChange={setPreview}
          />
        </div>
      </div>
      {isPreview ? (
        <section aria-label={t('composer.preview')} className="min-h-56 rounded-lg border bg-card p-3">
          <Prose
            text={text.trim() || t('composer.empty')}
            className={ooc || !text.trim() ? 'text-muted' : undefined}
          />
        </section>
      ) : (
        <div className="flex flex-col gap-1">
          <TextArea
            label={t('composer.text')}
            autoFocus
            className="max-h-[40dvh] min-h-48 sm:max-h-[50dvh]"
            value={text}
            onChange={(value) => edit({ text: value })}
          />
          <p className="text-xs text-muted">
            {text.length > 0.8 * LIMITS.postLength
              ? t('composer.length', { count: text.length, max: LIMITS.postLength })
              : t('composer.hint')}
          </p>
        </div>
      )}
      <div className="flex flex-col gap-1">
        <TextField
          label={t('composer.roll')}
          placeholder={t('composer.rollExample')}
          autoCapitalize="none"
          value={post.roll}
          onChange={(value) => edit({ roll: value })}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        {roll && (
          <WithWords parts={['odds']}>
            <RollPreview text={roll} offset={0} characterId={characterId ?? only} />
          </WithWords>
        )}
        <p className="text-xs text-muted">{t('composer.rollHint')}</p>
      </div>
    </FormDialog>
  );
}
