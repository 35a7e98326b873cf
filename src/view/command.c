#include "view/command.h"

const char *order_name(Order order) {
    static const char *const NAMES[] = {
        [ORDER_IDLE] = "idle",     [ORDER_MOVE] = "move",     [ORDER_ATTACK_MOVE] = "attack-move",
        [ORDER_ATTACK] = "attack", [ORDER_PATROL] = "patrol", [ORDER_HOLD] = "hold",
        [ORDER_GATHER] = "gather", [ORDER_BUILD] = "build",   [ORDER_REPAIR] = "repair",
        [ORDER_CAST] = "cast",
    };
    return NAMES[order];
}
