import type { rounds as english } from '../en/rounds.ts';
import { code, narration } from '../rich.ts';

export const rounds: typeof english = {
  started: (most) =>
    narration(
      `修复循环开始，最多进行 ${most} 轮`,
      '循环开始之前，先定好何时停止',
      '审查之后，每做一次修复并加以验证，算一个修复轮。修复可能弄坏别处，所以何时停止必须事先说定。',
    ),
  resumed: (settled) =>
    narration(
      settled ? `记下了你的决定，关闭了 ${settled}` : '记下了你的决定',
      '循环从保存的状态继续',
      '你的决定已记录在案，它了结的问题不会再被提起。其余审查发现保持原状。',
    ),
  reviewed: (findings) =>
    narration(
      findings === 0 ? '结束审查，没有新发现' : `报告了 ${findings} 条审查发现`,
      '审查结束',
      '审查只读不写。审查者报告的每个问题叫作一条“审查发现”，在 Harness 查验之前，它只是一句声明。',
    ),
  repaired: narration('声称已经修好', '模型说修好了', '这只是声明。验证不以它为依据。'),
  checks: {
    triage: (what) =>
      narration(
        `为查验审查发现，运行了 ${what}`,
        '先证实缺陷存在，才能动手修',
        '每条审查发现都附带一项检查：只要缺陷还在，它就会失败。所以检查失败，就证实了缺陷。Harness 运行这些检查，也运行任务本身的检查。',
      ),
    validation: (what) =>
      narration(
        `为验证修复，运行了 ${what}`,
        'Harness 验证修复',
        '必须通过的检查最多有三层：原始用例、相似用例和独立检查，每一行都标明了属于哪一层。其余各行如果在这一轮之前就失败，现在仍可以失败。',
      ),
  },
  triaged: (tally) =>
    narration(
      tally ? `完成分类：${tally}` : '没有需要分类的审查发现',
      '先分类，再动手',
      '每条审查发现属于哪一类，都写在它的标签上。真实缺陷和风格问题，优先级够高才修。误报（检查表明缺陷并不存在）和无法验证的，都不修。',
    ),
  asked: (id) => narration(`暂停，请你确认 ${code(id)}`, `要修复 ${code(id)} 吗？`, '回合和计时都已暂停。'),
  answers: { allow: '确认', deny: '驳回', cancel: '取消回合' },
  confirmed: (id) => narration(`确认了 ${code(id)}`, '你确认了这条发现', '从现在起，才可以为它改动文件。'),
  dismissed: (id) => narration(`驳回了 ${code(id)}`, '你驳回了这条发现', '这会记为你的决定，以后不再提起。'),
  opened: (round, id, files) =>
    narration(
      `为 ${code(id)} 开启第 ${round} 轮`,
      `第 ${round} 轮：一轮只修一个问题`,
      `只能改动 ${files}，现在通过的检查之后也必须通过。`,
    ),
  validated: {
    fixed: (id) =>
      narration(
        `${code(id)} 已修复`,
        '修复经得起验证',
        '针对这个问题的检查都通过了，原先通过的也没有变坏。如果还有别的失败，留给以后的轮次。接下来重新审查。',
      ),
    unfixed: (id) =>
      narration(
        `${code(id)} 没有修好`,
        '修复没通过验证',
        '检查没能证明它已修好，所以问题仍未解决，模型会得知原因。',
      ),
    regressed: (id) =>
      narration(
        `修复 ${code(id)} 时弄坏了别处`,
        '修复弄坏了别的东西',
        '这一轮开始时还通过的检查，现在失败了。',
      ),
    out_of_window: (id) =>
      narration(
        `修复 ${code(id)} 时改了范围之外的文件`,
        '修复改动了不允许改的文件',
        '它连验证的机会都没有：无关的改动会掩盖因果。',
      ),
  },
  rolledBack: (version) =>
    narration(`回退到 ${code(version)}`, '回到最后的安全版本', '这一轮的改动全部撤销，但仍然计入轮数。'),
  cleared: (accepted) =>
    narration(
      accepted > 0 ? `退出循环，${accepted} 条审查发现保留不修` : '退出循环：没有需要解决的问题了',
      '必须解决的问题都已解决',
      '优先级较低的问题只记录、不修复。终态仍由契约里的检查决定。',
    ),
  handsOff: (why) =>
    narration(`停止了循环：${why}`, '循环需要人来决定', `Harness 把事情交给人，而不是让模型去猜：${why}。`),
  outOfRounds: (why) =>
    narration(`停止了循环：${why}`, '修复轮数用完了', `Harness 不再开始新的修复：${why}。`),
  handedOff: '循环按事先的约定停下，请人接手：',
  fact: { open: (count) => (count === 0 ? '没有待解决的了' : `还有 ${count} 项待解决`) },
  marks: {
    review: '审查',
    repair: '修复',
    validate: '验证',
    reviewing: '审查：只读',
    round: (round) => `第 ${round} 轮`,
    rolledBack: '已回退',
  },

  meterFrom: (round) => `修复轮（从第 ${round} 轮起计）`,
  brief: {
    title: '修复循环',
    exit: '退出条件',
    noFinding: '检查通过即可，不论审查发现了什么',
    priorities: '每条审查发现的优先级（高、中、低），由负责审查的模型给出。',
    most: (count) => `最多 ${count} 轮`,
  },
  notYet: '循环尚未开始。',
  exits: {
    title: '事先约定的结束条件',
    complete: '完成',
    completeWhen: (priorities) => `检查通过，且没有未解决的${priorities}优先级问题`,
    or: (parts) => parts.join('、'),
    stop: '停止',
    stopWhen: (most, repeats) => [
      `满 ${most} 轮`,
      `连续 ${repeats} 轮失败方式相同，或失败项不减少`,
      '两次修复互相抵触，或需要人来决定、授权',
    ],
    rollback: '回退',
    rollbackWhen: (baseline) => `超出修复范围${baseline ? '或弄坏别处' : ''}的改动`,
  },
  chart: {
    title: '在收敛吗？',
    failures: '未解决的失败',
    diff: '差异行数',
    start: '起点',
    point: (round, failures, lines) => `${round}：${failures} 项失败，${lines} 行`,
  },
  findings: '审查发现',
  noFindings: '还没有报告任何发现。',
  priorities: { high: '高', medium: '中', low: '低' },
  classes: {
    defect: '真实缺陷',
    shared_cause: '同一根因',
    missing_context: '无法验证',
    false_positive: '误报',
    style: '风格问题',
  },
  count: (count, what) => `${what} ${count} 条`,
  statuses: {
    open: '未解决',
    fixed: '已修复',
    accepted: '保留不修',
    merged: '同一根因',
    unproven: '无法验证',
    disproved: '误报',
    settled: '由你了结',
  },
  parts: { place: '位置', trigger: '触发条件', wrong: '错误行为', check: '检查' },
  finding: {
    class: '类别',
    cause: '推测的根因',
    missing: '缺少',
    evidence: '证据',
    mergedInto: '并入',
    question: '待决问题',
  },
  ledger: '修复记录',
  noRounds: '还没有开始任何一轮修复。',
  round: (round) => `第 ${round} 轮`,
  decision: '你的决定',
  outcomes: { fixed: '已修复', unfixed: '未修好', regressed: '弄坏了别处', out_of_window: '超出修复范围' },
  underWay: '进行中',
  abandoned: '中途停止',
  abandonedWhy: '回合关闭时，这一轮修复还没结束。其中若有改动，既没有验证，也没有回退。',
  layers: { original: '原始用例', neighbours: '相似用例', independent: '独立检查' },
  noLayer: { findings: (ids) => `三层之外：${ids} 的检查`, contract: '三层之外：整个任务的检查' },
  notRun: '未运行',
  noneDeclared: '本任务没有这类检查',
  noneStated: '未说明',
  fields: {
    run: '运行编号',
    inputVersion: '输入版本',
    failuresBefore: '本轮前的失败',
    finding: '审查发现',
    allowed: '允许的文件',
    changed: '实际改动',
    sideEffects: '副作用',
    outcome: '结果',
    difference: '与上一轮相比',
    failuresAfter: '剩余失败',
    risks: '新风险',
    remaining: '剩余发现',
    next: '下一步',
  },
  gone: (name) => `消失：${name}`,
  appeared: (name) => `新增：${name}`,
  broke: (name) => `弄坏了 ${name}`,
  outside: (path) => `改动了修复范围之外的 ${path}`,
  noDifference: '失败项相同',
  next: {
    review: '重新审查',
    repair: '继续：还有必须解决的问题，轮数也没用完',
    complete: '结束：必须解决的问题都已解决',
    stop: (why) => `停止：${why}`,
  },
};
