import { GAN_GEN2 } from "./ganGen2.js";
import { GAN_GEN3, GAN_GEN4 } from "./ganGen3And4.js";
import { GIIKER } from "./giiker.js";
import { GOCUBE } from "./goCube.js";
import { MOYU } from "./moyu.js";
import type { Protocol } from "./protocol.js";
import { QIYI } from "./qiyi.js";

export const PROTOCOLS: readonly Protocol[] = [GAN_GEN2, GAN_GEN3, GAN_GEN4, MOYU, GOCUBE, GIIKER, QIYI];

/** By service, but QiYi's is also that of GAN's timer and of its first cubes. */
export function protocolOf(name: string, services: readonly string[]): Protocol | undefined {
  return PROTOCOLS.find(
    (protocol) =>
      services.includes(protocol.notifies[0].service) && !(protocol === QIYI && /^gan/i.test(name)),
  );
}
