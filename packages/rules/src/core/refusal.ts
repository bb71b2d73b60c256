import type { Label } from './label';

export type SharedRefusalCode =
  | 'malformed'
  | 'tooLong'
  | 'gmOnly'
  | 'spectator'
  | 'notYourCharacter'
  | 'noSuchCharacter'
  | 'noSuchTemplate'
  | 'noSuchPrompt'
  | 'alreadyClaimed'
  | 'characterOut'
  | 'targetOut'
  | 'targetSelf'
  | 'notAnAlly'
  | 'retired'
  | 'noSuchMember'
  | 'noSuchEntryInCatalogue'
  | 'noSuchPicture'
  | 'hasExperience'
  | 'xpOutOfRange'
  | 'xpNotWhole'
  | 'listFull'
  | 'notDuringFight'
  | 'alreadyAsked'
  | 'notAPicture'
  | 'pictureDamaged'
  | 'nameNeeded'
  | 'notOneLine'
  | 'pictureTooWide'
  | 'fileTooLarge'
  | 'fileNotJson'
  | 'fileNotUtf8'
  | 'fileForeign'
  | 'fileOtherGame'
  | 'fileNewer'
  | 'fileDamaged'
  | 'campaignForeign'
  | 'campaignCut'
  | 'campaignEdited'
  | 'campaignDamaged'
  | 'campaignUnpacksTooLarge'
  | 'noSession'
  | 'notAMap'
  | 'mapDoesNotFit'
  | 'mapHasNoPicture'
  | 'roomFull'
  | 'logFull'
  | 'shareFull'
  | 'contentsFull'
  | 'tooMuchAtOnce'
  | 'diskFull'
  | 'tooManyAtOnce'
  | 'tooMuchWaiting'
  | 'serverFull'
  | 'tooManyConnections'
  | 'pictureTooHeavy'
  | 'pictureTooSlow'
  | 'tableFull'
  | 'tooFast'
  | 'passwordNeeded'
  | 'wrongPassword'
  | 'guestsOnly'
  | 'notOverdue'
  | 'hostNotAllowed'
  | 'badSubscription'
  | 'badMirror'
  | 'noSuchMirror'
  | 'isHidden'
  | 'partyIsNeverHidden'
  | 'notLatest'
  | 'nothingToRedo'
  | 'inTheWay'
  | 'hasBelongings'
  | 'needsStatistics'
  | 'notASound'
  | 'noSuchFolder'
  | 'noSuchLoot'
  | 'notYourPage'
  | 'secretBlock'
  | 'noSecretHere'
  | 'notYourLine'
  | 'thingGone'
  | 'notEnoughCoins'
  | 'priceChanged'
  | 'lootIsEmpty'
  | 'stillStanding'
  | 'notASecretRoll'
  | 'stillRolling'
  | 'revealThemFirst'
  | 'contestNeedsTwo'
  | 'paused'
  | 'roomLocked'
  | 'founder'
  | 'nameTaken'
  | 'linkReplaced'
  | 'viewingAs'
  | 'noSuchScene'
  | 'noSuchDoor'
  | 'doorTooFar'
  | 'inDoorway'
  | 'doorLocked'
  | 'noWay'
  | 'placedByGm'
  | 'wallsDoNotFit'
  | 'noSuchHandout'
  | 'noSuchAddressee'
  | 'ambiguousAddressee'
  | 'proposalGone'
  | 'secondInFight'
  | 'noSuchChatCommand'
  | 'nothingToSay'
  | 'editedMeanwhile'
  | 'noChange'
  | 'noFight'
  | 'fightRunning'
  | 'nobodyToFight'
  | 'notInFight'
  | 'alreadyInFight'
  | 'alreadyPlaced'
  | 'orderClosed'
  | 'notYourTurn'
  | 'nobodysTurn'
  | 'staleTurn'
  | 'awaitingDefence'
  | 'noSuchRoom'
  | 'noSuchGame'
  | 'notAGame'
  | 'rulesAreFixed'
  | 'ruleFailed'
  | 'noSuchEntry'
  | 'noSuchRoute'
  | 'badInvite'
  | 'badToken'
  | 'nicknameNeeded'
  | 'newerFormat'
  | 'tooLarge'
  | 'tryAgain'
  | 'serverFault';

/** A game's own codes carry its id: `dots.notEnoughWill`. */
export type RefusalCode = SharedRefusalCode | `${string}.${string}`;

/** What the wording of a refusal fills in. */
export type RefusalDetails = Record<string, Label | number>;

/** A reason to refuse, for showing before anyone has tried. */
export interface Problem {
  code: RefusalCode;
  details?: RefusalDetails;
}

export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly details: RefusalDetails = {},
  ) {
    super(code);
  }
}

/** Abandons the command: whatever it has written so far is dropped with it. */
export function refuse(code: RefusalCode, details?: RefusalDetails): never {
  throw new Refusal(code, details);
}

/** For what is only shown, and so must never throw. */
export function orFailure<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
