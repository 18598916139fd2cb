import { withGlobal } from '@sinonjs/fake-timers';

export default withGlobal(globalThis as unknown as Record<string, unknown>);
