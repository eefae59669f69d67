// The types of a question, as docs/protocol.md describes it, and of what draws one.

/**
 * @typedef {{text: string, marks?: string[], shift?: string, formula?: string, gap?: number}} Piece
 * @typedef {{pieces: Piece[], is_rtl: boolean}} Content
 * @typedef {{url: string, alt: string, credit: string}} Picture
 * @typedef {{url: string | null, alt: string, credit: string}} Sound
 * @typedef {{content: Content, picture: Picture | null}} Option
 * @typedef {{x: number, y: number, width: number, height: number}} Spot
 *
 * @typedef {object} Task
 * @property {string} kind
 * @property {Content} content
 * @property {Option[]} options
 * @property {Option[]} targets
 * @property {string} unit
 *
 * @typedef {object} Solution
 * @property {Content[][]} accepted
 * @property {number[]} positions
 * @property {Spot[]} spots
 * @property {(boolean | null)[]} parts
 * @property {Content} explanation
 *
 * @typedef {{choices: number[], picture: Picture | null, solution: Solution}} Answer
 *
 * @typedef {object} Question
 * @property {number} id
 * @property {boolean} own
 * @property {Task} task
 * @property {Picture | null} picture
 * @property {Sound | null} sound
 * @property {any} response
 * @property {Answer | null} answer
 */

/**
 * The response that is being made. It outlives every drawing of its question.
 * @typedef {object} Draft
 * @property {any} value null until something is entered
 * @property {boolean} isOpen whether this page may change it
 * @property {(value: any) => void} change
 * @property {() => void} send does nothing unless the value is ready
 * @property {() => void} offerSending puts the focus on the button that sends
 *
 * What a kind adds to the question's text and pictures.
 * @typedef {object} Parts
 * @property {unknown} [replies] nodes to stand under the text
 * @property {boolean} [isColumn] whether those are so tall that a picture goes beside them
 * @property {(at: number) => Node} [gap] what stands in a gap of the text
 * @property {(picture: HTMLImageElement) => Node} [overlay] what lies over the picture
 * @property {string} [hint] how to answer. Without one, there is no button to send.
 * @property {Content[]} [answers] to be listed as right
 * @property {Content[]} [alternatives] to be listed as also right
 *
 * @typedef {object} Kind
 * @property {(task: Task, draft: Draft) => Parts} ask
 * @property {(task: Task, answer: Answer, response: any) => Parts} solve
 * @property {(value: any, task: Task) => boolean} isReady for a value that is not null
 */

export {};
