#include "client/session.h"

#include "match/lockstep.h"

bool session_begin(Session *session, Arena *arena, CameraPlace camera, Bytes saved) {
    const Match *match = session->match;
    const MissionLog *mission_log = match_mission_log(match);
    ClientState *state = &session->state;
    if (saved.size && client_state_decode(saved, arena, match_capacity(match), state)) {
        state->feed.looks_followed = mission_log->look_count;
        return true;
    }
    *state = client_state_make(arena, match_capacity(match));
    state->camera = camera;
    if (match_ticks(match)) state->feed = mission_feed_join(mission_log, match_ticks(match));
    return !saved.size;
}

void session_replace_match(Session *session, Match *match) {
    session->match = match;
    session->change_count++;
    /* A restored match counts its messages and camera moves afresh, and the alerts on show name types by their old
     * numbers. */
    session->messages_heard = 0;
    session->state.feed.looks_followed = match_mission_log(match)->look_count;
    session->state.alerts.count = 0;
}

void session_request(Session *session, const MatchRequest *request) {
    session->change_count += !match_request_is_query(request);
    session->sink.send(session->sink.self, request);
}
