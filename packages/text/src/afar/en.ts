/** The dialogs for playing from afar. */
export const afar = {
  timeLimit: {
    title: 'Time for a turn or an answer',
    none: 'No limit',
    hint: 'When it runs out, the character passes, or defends or rolls with nothing spent, unless a standing order says so. A pause stops the clock, and resuming gives everyone the whole time again.',
    forGm: 'For the turns and rolls of the GM’s characters too',
  },
  composer: {
    title: 'A post',
    text: 'Your post',
    mode: 'Show',
    write: 'Write',
    preview: 'Preview',
    empty: 'Nothing is written yet.',
    hint: '**bold**, *italics*, > a quote. The draft stays in this browser until you post it.',
    length: '{count, number} of {max, number}',
    ooc: 'Out of character',
    roll: 'A roll to go with it (optional)',
    rollExample: '2d6+1 to climb',
    rollHint: 'It is thrown once, as you post. You can edit the words afterwards, but not the roll.',
    submit: 'Post',
  },
  push: {
    about:
      'While you are away, this device can tell you that it is your turn, that you must roll or defend, or that someone has whispered to you.',
    on: 'Notices are on for this seat on this device.',
    turnOff: 'Turn off',
    obstacles: {
      insecure:
        'Browsers allow notices only over HTTPS, and this page is plain HTTP. Ask the host to start Volya with --share, or to put it behind HTTPS.',
      homeScreen:
        'An iPhone or an iPad gives notices only to an app on its home screen. In Safari, tap Share and then Add to Home Screen. Open Volya from there, and turn them on.',
      unsupported:
        'This browser has no notices here. A private window and a messenger’s own browser have none: open your seat’s link in Chrome, Firefox or Safari.',
      denied:
        'Notices from this site are blocked. Allow them in the site’s settings, by the address bar, and try again.',
      unreachable:
        'The browser could not reach its push service. Check the connection, or try another browser.',
    },
    install:
      'To keep Volya as an app, choose Install, or Add to Home Screen, in the browser’s menu. Your seat goes with it.',
  },
  mirror: {
    about:
      'Posts what a spectator sees, from now on. Each entry waits ten seconds, so that you can undo it first; what has been posted stays.',
    services: { discord: 'Discord', telegram: 'Telegram' },
    hints: {
      discord: 'In the channel’s settings, open Integrations, make a webhook and copy its address.',
      telegram:
        'Make a bot with @BotFather and add it to the chat. The chat’s number is in its address in the web app.',
    },
    fields: {
      webhook: 'The webhook’s address',
      token: 'The bot’s token',
      chat: 'The chat’s number or @name',
      server: 'Another Bot API server (optional)',
    },
    connect: 'Connect',
    replace: 'Change',
    test: 'Send a test',
    disconnect: 'Disconnect',
    connected: 'Connected. Nothing has been posted yet.',
    sent: 'Last posted: {time}',
    failed: '{time}: {why}',
    failures: {
      forbidden: 'this server may no longer call that address.',
      unreachable: 'the service could not be reached. Volya keeps trying.',
      silent: 'the service did not answer in time. Volya keeps trying.',
      redirected: 'the service pointed to another address, and Volya follows none.',
      busy: 'the service asked for a rest. Volya will go on after it.',
      failing: 'the service has a fault ({status}). Volya keeps trying.',
      refused: 'the service refused ({status}). Mend the cause and send a test; nothing is lost meanwhile.',
    },
    greeting: 'Volya will post the log of “{name}” here.',
  },
  sharing: {
    noAddress:
      'The tunnel has no address yet, so these links work only on your own network. The terminal says why.',
    guestsOnly: 'This is someone’s own table. To sit down, open the invite link that they sent you.',
    makeAll: 'Make all the links',
    told: 'It has also gone to their phone as a notice.',
  },
} as const;
