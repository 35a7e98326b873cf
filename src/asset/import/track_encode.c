/* Writes Ogg Opus, as RFC 7845 has it. libsndfile could, but gives each file a random serial number, and the art of a
 * match is known by the hash of its bytes. */
#include "asset/resampler.h"

#include <ogg/ogg.h>
#include <opus.h>
#include <string.h>

enum {
    PACKET_FRAMES = TRACK_BAKED_RATE / 50,
    PACKET_MAX_BYTES = 1500,
    LEAD_IN_FRAMES = 5 * PACKET_FRAMES + PACKET_FRAMES / 2
};

typedef struct OggWriter {
    ByteWriter file;
    ogg_stream_state stream;
    int64_t packet_count;
} OggWriter;

/* The two headers, which have no place in time, each have a page of their own. */
static void put_packet(OggWriter *writer, ogg_packet packet) {
    packet.packetno = writer->packet_count++;
    packet.b_o_s = !packet.packetno;
    ogg_stream_packetin(&writer->stream, &packet);
    for (ogg_page page; (packet.granulepos ? ogg_stream_pageout : ogg_stream_flush)(&writer->stream, &page);) {
        bytes_put(&writer->file, page.header, (size_t)page.header_len);
        bytes_put(&writer->file, page.body, (size_t)page.body_len);
    }
}

static void put_headers(OggWriter *writer, int channels, int skipped_frames) {
    uint8_t head[19] = "OpusHead\1";
    uint8_t tags[22] = "OpusTags\6\0\0\0Myriad";
    head[9] = (uint8_t)channels;
    for (int i = 0; i < 2; i++) {
        head[10 + i] = (uint8_t)(skipped_frames >> 8 * i);
        head[12 + i] = (uint8_t)(TRACK_BAKED_RATE >> 8 * i);
    }
    put_packet(writer, (ogg_packet){head, .bytes = sizeof head});
    put_packet(writer, (ogg_packet){tags, .bytes = sizeof tags});
}

static void pass_over(Resampler *resampler, Track *track, int64_t frames) {
    float samples[2 * PACKET_FRAMES];
    for (; frames > 0; frames -= PACKET_FRAMES)
        resampler_read(resampler, track, samples, frames < PACKET_FRAMES ? (int)frames : PACKET_FRAMES);
}

/* A loop is encoded with some of its end before it and of its start after it, which a player skips. The codec would
 * blur the edge between sound and silence, and the seam would click. */
static bool put_track(OggWriter *writer, OpusEncoder *encoder, Track *track, int channels) {
    SCOPED Arena scratch = {0};
    Resampler *resampler = ARENA_NEW(&scratch, Resampler);
    resampler_begin(resampler, track->rate, TRACK_BAKED_RATE);
    int64_t length = (track->frames * TRACK_BAKED_RATE + track->rate - 1) / track->rate;
    int lead_in = track->loops && length > LEAD_IN_FRAMES ? LEAD_IN_FRAMES : 0;
    if (lead_in) pass_over(resampler, track, length - lead_in);
    opus_int32 delay = 0;
    opus_encoder_ctl(encoder, OPUS_GET_LOOKAHEAD(&delay));
    put_headers(writer, channels, delay + lead_in);

    int64_t end = delay + lead_in + length;
    for (int64_t written = PACKET_FRAMES; written < end + PACKET_FRAMES; written += PACKET_FRAMES) {
        float samples[2 * PACKET_FRAMES] = {0};
        uint8_t packet[PACKET_MAX_BYTES];
        resampler_read(resampler, track, samples, PACKET_FRAMES);
        for (size_t i = 0; channels == 1 && i < PACKET_FRAMES; i++)
            samples[i] = (samples[2 * i] + samples[2 * i + 1]) / 2;
        int size = opus_encode_float(encoder, samples, PACKET_FRAMES, packet, sizeof packet);
        if (size < 0 || track->damaged) return false;
        bool last = written >= end;
        put_packet(writer, (ogg_packet){packet, size, .e_o_s = last, .granulepos = last ? end : written});
    }
    return true;
}

Bytes track_encode(Arena *arena, Track *track, TrackEncoding encoding) {
    OpusEncoder *encoder = opus_encoder_create(TRACK_BAKED_RATE, encoding.channels, OPUS_APPLICATION_AUDIO, NULL);
    if (!encoder) return (Bytes){0};
    opus_encoder_ctl(encoder, OPUS_SET_BITRATE(encoding.bits_per_second));
    opus_encoder_ctl(encoder, OPUS_SET_COMPLEXITY(encoding.effort));
    OggWriter writer = {.file.arena = arena};
    ogg_stream_init(&writer.stream, 1);
    bool whole = put_track(&writer, encoder, track, encoding.channels);
    ogg_stream_clear(&writer.stream);
    opus_encoder_destroy(encoder);
    return whole ? (Bytes){writer.file.bytes, writer.file.size} : (Bytes){0};
}
