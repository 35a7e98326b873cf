/* Old names, until their last users have moved to view/query.h. */
#pragma once

#define Sighting ViewUnit
#define sighting_of_row view_unit
#define sighting_is_enemy view_is_enemy
#define sighting_is_friend view_is_friend
#define pick_thing pick_unit
#define selection_heart selection_centre
