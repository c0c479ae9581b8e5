export {
  CAPTURE_VERSION,
  CONNECTED,
  createMarker,
  MARKED_SOLVED,
  OPERATIONS,
  readCapture,
  replayTraffic,
  trafficOf,
  type Traffic,
} from "./capture.js";
export { Driver, type DriverOutput } from "./driver.js";
export { advanceGuide, createGuide, detourOf, guideView, type Guide, type GuideView } from "./guide.js";
export { faceTurnsOf, stateAsSeen, turnAsSeen } from "./holder.js";
export { COMPANY_IDS, macAdvertised, macBytes, macsSuggestedBy, readMac } from "./mac.js";
export type { GattAddress, GattCommand, Packet, Protocol } from "./protocols/protocol.js";
export { isPocketCube, NAME_PREFIXES, protocolOf, PROTOCOLS } from "./protocols/protocols.js";
export { IDENTITY_ROTATION, nlerp, tiltOf, type Quaternion } from "./quaternion.js";
export { Recording } from "./recording.js";
export { Speller, type Spelling } from "./speller.js";
export {
  endsInGesture,
  GESTURE_TURNS,
  secondsText,
  STATE_CAUSES,
  timedMoves,
  untimedText,
  withSlices,
  type CubeEvent,
  type StateCause,
  type TimedTurn,
} from "./stream.js";
