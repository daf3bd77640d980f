/** A skill test, with the criticals and fumbles of OpenQuest's third edition. */

/** @typedef {{modifiers: number[], mastery: number}} SkillFigures */

export const D100 = { count: 1, sides: 100, modifier: 0 };

/**
 * @param {SkillFigures} figures
 * @param {number} skill
 * @param {number} modifier
 * @param {number} rolled from 1 to 100, which the dice show as 00
 */
export function outcome({ mastery }, skill, modifier, rolled) {
  const isDouble = rolled % 11 === 0 || rolled === D100.sides;
  if (rolled <= skill + modifier) return isDouble ? "Critical" : "Success";
  return isDouble && skill < mastery ? "Fumble" : "Failure";
}
