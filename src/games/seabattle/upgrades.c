/* What the upgrades are called. Their effects are with the rules that they change. */
#include "upgrades.h"

const struct upgrade_words UPGRADE_WORDS[UPGRADE_KINDS] = {
    [UPGRADE_TWIN] = {"Twin drop", "Each drop is two charges, one from either end"},
    [UPGRADE_REMOTE] = {"Remote fuse", "%s bursts your charges, and all that is near them"},
    [UPGRADE_SONAR] = {"Sonar", "Submarines under you sail and fire at half speed"},
    [UPGRADE_WEIGHTS] = {"Lead weights", "Charges sink much faster"},
    [UPGRADE_DRILL] = {"Drill tips", "Charges cut through armor, and carry on down"},
    [UPGRADE_CHAIN] = {"Chain blast", "A sinking submarine takes its neighbors with it"},
    [UPGRADE_REBOUND] = {"Rebound", "A miss bounces off the floor, and seeks a submarine"},
    [UPGRADE_NETS] = {"Nets", "Charges destroy any torpedo that they meet"},
    [UPGRADE_TURBINES] = {"Turbines", "The ship sails a third faster"},
    [UPGRADE_DEFLECTOR] = {"Deflector", "Every eighth hit in a row raises a shield"},
    [UPGRADE_MAGNET] = {"Magnet", "Twice the crates, and they come to you"},
    [UPGRADE_BOUNTY] = {"Bounty", "Long runs of hits pay x6, but you carry one charge less"},
};
