import type { RollDie } from '../../core/dice';
import { refuse } from '../../core/refusal';
import { type Formula, type Lookup, NotationError } from '../../notation/syntax';
import { type DiceGroup, Throw } from '../../notation/throw';
import { placeIn } from '../file/mistakes';
import type { Scene } from '../sheet/reading';
import type { Line } from './linker';

const NOTHING: Formula = { definitions: [], result: { type: 'number', value: 0 }, outcomes: [] };
const NO_DICE: RollDie = () => 1;

/** Works out formulas that follow one another, so that each can ask about the dice of those before. */
export class Working implements Lookup {
  private readonly thrown: Throw;
  private line: Line | undefined;

  /** `known` are values to be used in place of the scene's. */
  constructor(
    public scene: Scene,
    rollDie = NO_DICE,
    private readonly known?: ReadonlyMap<string, number>,
  ) {
    this.thrown = new Throw(NOTHING, this, rollDie);
  }

  get(name: string): number | undefined {
    return this.known?.get(name) ?? this.line?.terms.get(name)?.read(this.scene);
  }

  /** A formula that fails refuses the command, and says where it stands. */
  total(line: Line): number {
    this.line = line;
    try {
      return this.thrown.goOn(line, line.start);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return refuse('ruleFailed', { ...placeIn(this.scene.self.rules.file, line.path), why: error.code });
    }
  }

  skip(line: Line): void {
    this.thrown.skip(line.start);
  }

  /** With its dice, less the names that the formula knows them by. */
  roll(line: Line): { total: number; groups: DiceGroup[] } {
    const before = this.thrown.groups.length;
    const total = this.total(line);
    const groups = this.thrown.groups
      .slice(before)
      .filter(({ faces }) => faces.length > 0)
      .map(({ label, ...group }) =>
        !label || line.definitions.some(({ name }) => name === label) ? group : { ...group, label },
      );
    return { total, groups };
  }
}

export const workOut = (line: Line, scene: Scene): number => new Working(scene).total(line);
