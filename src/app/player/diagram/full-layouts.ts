import { ENDINGS, type ActiveState, type Ending } from '../../../core/states.ts';
import { rare, wire, type Layout, type Wire } from './layout.ts';

/** An interrupt can close the turn from any state. Each of these routes ends at "Finalize". */
function interrupts(routes: Partial<Record<ActiveState, readonly number[]>>, x: number, y: number): Wire[] {
  return Object.entries(routes).map(([from, points]) =>
    rare(from as ActiveState, 'finalizing', points, [null, x, y, 'end']),
  );
}

const WIDE_ENDING_CENTRES: Record<Ending, number> = {
  completed: 320,
  completed_with_limits: 492,
  failed: 645,
  cancelled: 758,
};

export const FULL_WIDE: Layout = {
  width: 836,
  height: 396,
  boxes: {
    queued: [6, 40, 92, 38],
    starting: [122, 40, 112, 38],
    building_context: [258, 40, 148, 38],
    sampling: [474, 40, 148, 38],
    verifying: [686, 40, 144, 38],
    checking_progress: [258, 112, 148, 38],
    parsing: [474, 112, 148, 38],
    recording: [258, 184, 148, 38],
    checking_permission: [474, 184, 148, 38],
    awaiting_approval: [668, 184, 132, 38],
    executing: [372, 250, 136, 38],
    finalizing: [122, 332, 112, 38],
    completed: [258, 334, 124, 34],
    completed_with_limits: [392, 334, 200, 34],
    failed: [602, 334, 86, 34],
    cancelled: [698, 334, 120, 34],
  },
  wires: [
    wire('queued', 'starting', [98, 59, 122, 59]),
    wire('starting', 'building_context', [234, 59, 258, 59]),
    wire('building_context', 'sampling', [406, 59, 474, 59]),
    wire('sampling', 'parsing', [548, 78, 548, 112], ['call', 558, 98, 'start']),
    wire('sampling', 'verifying', [622, 59, 686, 59], ['done', 656, 50]),
    wire('verifying', 'building_context', [758, 40, 758, 18, 332, 18, 332, 40], ['feedback', 545, 11]),
    wire('verifying', 'finalizing', [816, 78, 816, 310, 204, 310, 204, 332], ['verdict', 806, 302, 'end']),
    wire('parsing', 'checking_permission', [548, 150, 548, 184]),
    wire('checking_permission', 'executing', [548, 222, 548, 269, 508, 269], ['allowed', 558, 252, 'start']),
    wire('checking_permission', 'recording', [474, 208, 406, 208], ['refused', 441, 224]),
    wire('checking_permission', 'awaiting_approval', [622, 197, 668, 197], ['ask', 648, 189]),
    wire('awaiting_approval', 'checking_permission', [668, 211, 622, 211]),
    wire('executing', 'recording', [372, 269, 332, 269, 332, 222], [null, 320, 252, 'end']),
    wire('recording', 'checking_progress', [332, 184, 332, 150]),
    wire('checking_progress', 'building_context', [332, 112, 332, 78]),
    wire('checking_progress', 'finalizing', [258, 131, 178, 131, 178, 332], ['stop', 218, 123]),
    wire('finalizing', 'completed', [234, 351, 258, 351]),
    ...ENDINGS.slice(1).map((ending) => {
      const x = WIDE_ENDING_CENTRES[ending];
      return wire('finalizing', ending, [178, 370, 178, 387, x, 387, x, 368]);
    }),
    rare('parsing', 'recording', [474, 141, 444, 141, 444, 196, 406, 196], ['invalid', 452, 171, 'start']),
    rare('checking_progress', 'parsing', [406, 127, 474, 127], ['nextCall', 443, 119]),
    rare('verifying', 'awaiting_approval', [726, 78, 726, 184], ['ask', 718, 134, 'end']),
    rare('awaiting_approval', 'verifying', [750, 184, 750, 78]),
    rare('executing', 'checking_permission', [486, 250, 486, 222], ['retry', 494, 238, 'start']),
    ...interrupts(
      {
        queued: [70, 78, 70, 351, 122, 351],
        starting: [150, 78, 150, 332],
        building_context: [280, 78, 280, 95, 150, 95, 150, 332],
        sampling: [496, 78, 496, 95, 150, 95, 150, 332],
        parsing: [474, 144, 460, 144, 460, 167, 150, 167, 150, 332],
        checking_permission: [528, 222, 528, 299, 150, 299, 150, 332],
        awaiting_approval: [734, 222, 734, 299, 150, 299, 150, 332],
        executing: [400, 288, 400, 299, 150, 299, 150, 332],
        recording: [258, 203, 150, 203, 150, 332],
      },
      142,
      314,
    ),
    ...ENDINGS.map((ending) => {
      const x = WIDE_ENDING_CENTRES[ending] + 24;
      return rare(ending, 'queued', [x, 368, x, 394, 34, 394, 34, 78], ['newTurn', 42, 384, 'start']);
    }),
  ],
};

const NARROW_ENDING_SIDES: Record<Ending, readonly [x: number, y: number]> = {
  completed: [162, 345],
  completed_with_limits: [188, 345],
  failed: [162, 389],
  cancelled: [188, 389],
};

export const FULL_NARROW: Layout = {
  width: 350,
  height: 416,
  boxes: {
    queued: [22, 8, 130, 32],
    starting: [198, 8, 130, 32],
    verifying: [22, 60, 130, 32],
    building_context: [198, 60, 130, 32],
    sampling: [22, 112, 130, 32],
    checking_progress: [198, 112, 130, 32],
    parsing: [22, 164, 130, 32],
    recording: [198, 164, 130, 32],
    checking_permission: [22, 216, 130, 32],
    executing: [198, 216, 130, 32],
    awaiting_approval: [22, 268, 130, 32],
    finalizing: [198, 268, 130, 32],
    completed: [10, 327, 152, 36],
    completed_with_limits: [188, 327, 152, 36],
    failed: [10, 371, 152, 36],
    cancelled: [188, 371, 152, 36],
  },
  wires: [
    wire('queued', 'starting', [152, 24, 198, 24]),
    wire('starting', 'building_context', [263, 40, 263, 60]),
    wire('building_context', 'sampling', [198, 84, 178, 84, 178, 124, 152, 124]),
    wire('sampling', 'parsing', [76, 144, 76, 164], ['call', 68, 158, 'end']),
    wire('sampling', 'verifying', [76, 112, 76, 92], ['done', 68, 106, 'end']),
    wire('verifying', 'building_context', [152, 72, 198, 72]),
    wire('verifying', 'finalizing', [22, 76, 6, 76, 6, 310, 164, 310, 164, 288, 198, 288]),
    wire('parsing', 'checking_permission', [76, 196, 76, 216]),
    wire('checking_permission', 'executing', [152, 237, 198, 237]),
    wire('checking_permission', 'recording', [152, 227, 175, 227, 175, 186, 198, 186]),
    wire('checking_permission', 'awaiting_approval', [76, 248, 76, 268], ['ask', 68, 262, 'end']),
    wire('awaiting_approval', 'checking_permission', [96, 268, 96, 248]),
    wire('executing', 'recording', [276, 216, 276, 196], [null, 266, 210, 'end']),
    wire('recording', 'checking_progress', [276, 164, 276, 144]),
    wire('checking_progress', 'building_context', [276, 112, 276, 92]),
    wire('checking_progress', 'finalizing', [328, 128, 344, 128, 344, 284, 328, 284]),
    ...ENDINGS.map((ending) => {
      const [x, y] = NARROW_ENDING_SIDES[ending];
      return wire('finalizing', ending, [263, 300, 263, 316, 175, 316, 175, y, x, y]);
    }),
    rare('parsing', 'recording', [152, 177, 198, 177]),
    rare('checking_progress', 'parsing', [198, 136, 175, 136, 175, 170, 152, 170]),
    rare('verifying', 'awaiting_approval', [22, 86, 14, 86, 14, 278, 22, 278]),
    rare('awaiting_approval', 'verifying', [22, 292, 10, 292, 10, 66, 22, 66]),
    rare('executing', 'checking_permission', [198, 244, 152, 244]),
    ...interrupts(
      {
        queued: [152, 32, 166, 32, 166, 277, 198, 277],
        starting: [198, 32, 186, 32, 186, 277, 198, 277],
        building_context: [198, 88, 186, 88, 186, 277, 198, 277],
        sampling: [152, 136, 166, 136, 166, 277, 198, 277],
        parsing: [152, 188, 166, 188, 166, 277, 198, 277],
        checking_permission: [152, 243, 166, 243, 166, 277, 198, 277],
        awaiting_approval: [152, 277, 198, 277],
        executing: [276, 248, 276, 268],
        recording: [198, 191, 186, 191, 186, 277, 198, 277],
      },
      266,
      262,
    ),
    ...ENDINGS.map((ending) => {
      const [x, y] = NARROW_ENDING_SIDES[ending];
      const out = x < 175 ? [10, y, 1, y] : [340, y, 348, y, 348, 414, 1, 414];
      return rare(ending, 'queued', [...out, 1, 24, 22, 24]);
    }),
  ],
};
