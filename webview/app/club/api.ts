import { createClubClient } from "../../../client/club.js";
import { CLUB_ADDRESS } from "../clubAddress.js";

/** Only a club serves this page, so it has an address. */
export const address = CLUB_ADDRESS!;
export const call = createClubClient(address);
