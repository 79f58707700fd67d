<?php

// A contest is a row of its own, with its text, its last day, every version of its puzzle and its draw.
// It follows what readers are shown, and whoever `enter` takes is in its draw.

namespace Pastimes;

defined('ABSPATH') || exit;

/** The settings of a post's contest for one tag, or none. A post holds one at a time, so only the first counts. */
function contest_of(int $id, string $tag): array
{
    return current(array_filter(scored_games($id ? get_post($id) : null, $tag), __NAMESPACE__ . '\has_contest')) ?: [];
}

/** Those of a game's settings that say which game it is. */
function rules_of(string $tag, array $settings): array
{
    $own = array_filter(catalogue()['tags'][$tag]['fields'], fn (array $field): bool => $field['isOwn']);
    $deciding = $own + array_flip(['seed', 'timezone', 'schedule', 'layout', 'src', 'level', 'time-limit']);
    $given = array_filter(array_intersect_key($settings, $deciding), fn ($value): bool => trim($value) !== '');
    return array_map(__NAMESPACE__ . '\decode', $given);
}

function has_passed(string $day, string $zone): bool
{
    return $day !== '' && $day < date_create('now', new \DateTimeZone($zone))->format('Y-m-d');
}

/** `open`, `closed` or `drawn`. */
function contest_state(object $contest): string
{
    if ($contest->drawn) {
        return 'drawn';
    }
    return $contest->withdrawn || has_passed($contest->closes, $contest->zone) ? 'closed' : 'open';
}

/**
 * Once a contest is over, another text starts the next. So does a later last day, after a draw or with another puzzle.
 * Any other edit is a correction.
 */
function starts_next(object $contest, array $terms, array $rules): bool
{
    if (contest_state($contest) === 'open') {
        return false;
    }
    $is_put_off = $terms['closes'] !== $contest->closes && !has_passed($terms['closes'], $terms['zone']);
    $is_new_puzzle = !in_array($rules, json_decode($contest->games, true));
    return $terms['consent'] !== $contest->consent || ($is_put_off && ($contest->drawn || $is_new_puzzle));
}

/** Makes or corrects the contest that these settings offer. Those of the whole site, with the post 0, are told apart by their texts. */
function note_contest(int $id, string $tag, array $settings): ?object
{
    global $wpdb;
    $terms = [
        'consent' => decode($settings['contest']),
        'closes' => closing_day($settings) ?? '',
        'zone' => zone_of($settings)->getName(),
    ];
    $held = 'FROM {contests} WHERE post_id = %d AND game = %s';
    $latest = sql("SELECT * $held AND (post_id > 0 OR consent = %s) ORDER BY number DESC LIMIT 1", $id, $tag, $terms['consent']);
    // Read first, so that two requests which start the same contest choose one number, and only one row is made.
    $number = (int) $wpdb->get_var(sql("SELECT MAX(number) + 1 $held", $id, $tag));
    $contest = $wpdb->get_row($latest);
    if (!$contest || starts_next($contest, $terms, rules_of($tag, $settings))) {
        $wpdb->query(sql(
            "INSERT IGNORE INTO {contests} (post_id, game, number, consent, closes, zone, games, winners)
            VALUES (%d, %s, %d, %s, %s, %s, '[]', '[]')",
            ...[$id, $tag, $number, ...array_values($terms)]
        ));
        $contest = $wpdb->get_row($latest);
    }
    if (!$contest || $contest->drawn) {
        return $contest;
    }
    $games = array_values(array_unique([...json_decode($contest->games, true), rules_of($tag, $settings)], SORT_REGULAR));
    $changed = array_diff_assoc($terms + ['games' => wp_json_encode($games), 'withdrawn' => 0], (array) $contest);
    if ($changed) {
        $wpdb->update(table('contests'), $changed, ['id' => $contest->id]);
    }
    return (object) ($changed + (array) $contest);
}

/** Brings a published post's contest for one tag up to date, and gives it if there is one. */
function follow_post(int $id, string $tag): ?object
{
    $settings = contest_of($id, $tag);
    if ($settings) {
        return note_contest($id, $tag, $settings);
    }
    $GLOBALS['wpdb']->update(table('contests'), ['withdrawn' => 1], ['post_id' => $id, 'game' => $tag]);
    return null;
}

/** The contest that a page has named in the address of its scores. Without a name, it is the post's present one. */
function contest_named(int $id, string $tag, int $contest_id): ?object
{
    $present = $id ? follow_post($id, $tag) : null;
    $query = sql('SELECT * FROM {contests} WHERE id = %d AND post_id = %d AND game = %s', $contest_id, $id, $tag);
    return $contest_id ? $GLOBALS['wpdb']->get_row($query) : $present;
}

/** Gives whether the entrant is in the draw. One statement both looks for a draw and enters, so none can come between. */
function enter(object $contest, object $entry, string $email, string $consent): bool
{
    global $wpdb;
    if (contest_state($contest) !== 'open' || in_array($entry->state, ['hidden', 'failed'], true)) {
        return false;
    }
    $wpdb->query(sql(
        'INSERT INTO {entrants} (contest_id, entry_id, email, consent, created)
        SELECT id, %d, %s, %s, %s FROM {contests} WHERE id = %d AND drawn IS NULL ON DUPLICATE KEY UPDATE email = VALUES(email)',
        ...[$entry->id, $email, $consent, current_time('mysql', true), $contest->id]
    ));
    $query = 'SELECT 1 FROM {entrants} WHERE contest_id = %d AND entry_id = %d AND email = %s';
    return (bool) $wpdb->get_var(sql($query, $contest->id, $entry->id, $email));
}

add_action('save_post', function (int $id, \WP_Post $post): void {
    foreach (is_published($post) && is_migrated() ? game_tags() : [] as $tag) {
        follow_post($id, $tag);
    }
}, 10, 2);
