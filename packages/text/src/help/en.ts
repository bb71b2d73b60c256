export const help = {
  help: {
    broken: 'This part could not be shown. The rest of the table still works.',
    reload: 'Reload',
    upgraded: 'The server has been updated. Reload to get its new pages.',
    gotIt: 'Got it',
    hints: {
      prepare:
        'Invite the players, add enemies, then start a fight. Scenes, maps and sessions are in the menu.',
      turn: 'Tap a target, then Attack. You can act for anyone, and Undo takes back any mistake.',
      roll: 'To roll, tap a line under Sheet. When the GM asks for a roll or starts a fight, the buttons come to you.',
      sheet: 'Tap a line of the sheet to roll it. − and + change Health by hand.',
      log: '/gmroll rolls in secret, and /w whispers. Contents has replays and reports.',
    },
    shortcuts: {
      title: 'Keyboard shortcuts',
      target: 'Next target',
      go: 'Attack, defend or roll',
      will: 'Add Will, or answer with it',
      chat: 'Write in the chat; Esc leaves it',
      map: 'Map or cards',
      list: 'This list',
      step: 'Move the chosen tokens, or the view',
      zoom: 'Zoom',
      enabled: 'Single keys work as shortcuts',
      means: 'Next weapon or effect',
      takeBack: 'Undo your own last work on the map',
    },
    toActions: 'Skip to the actions',
  },
} as const;
