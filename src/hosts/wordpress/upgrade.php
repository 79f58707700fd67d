<?php

// Moves schema 1, which had one table `entries` and its contests in post meta, into today's tables.
// Rows keep their ids, so a step that is cut short, or that two requests take at once, can be taken again.

namespace Pastimes;

defined('ABSPATH') || exit;

const SCHEMA_VERSION = '2';
/** The rows are moved, but some still have the time that their sender claimed. */
const SCHEMA_UNREAD = '2-unread';
const READ_PER_REQUEST = 500;

/** How the reader of a migrated entry begins. No reader's own key does. */
function migrated_reader(string $record, string $name): string
{
    return 'm' . substr(md5($record . $name), 0, 12);
}

function migrate_contest(object $old): bool
{
    global $wpdb;
    $held = (get_post_meta($old->post_id, "_pastimes_contests_$old->game", true) ?: [])[$old->contest] ?? [];
    $winners = $wpdb->get_col(sql(
        'SELECT id FROM {entries} WHERE post_id = %d AND game = %s AND contest = %d AND drawn = 1',
        $old->post_id,
        $old->game,
        $old->contest
    ));
    $settings = contest_of($old->post_id, $old->game);
    return false !== $wpdb->query(sql(
        "INSERT IGNORE INTO {contests} (post_id, game, number, consent, closes, zone, games, winners, drawn)
        VALUES (%d, %s, %d, %s, %s, %s, %s, %s, NULLIF(%s, ''))",
        $old->post_id,
        $old->game,
        $old->contest,
        $held['consent'] ?? (string) $old->consent,
        $held['closes'] ?? '',
        zone_of($settings + site_defaults())->getName(),
        wp_json_encode($held['games'] ?? [rules_of($old->game, $settings)]),
        wp_json_encode(array_map('intval', $winners)),
        $winners ? current_time('mysql', true) : ''
    ));
}

/** The old table goes only once every row is safe in the new ones. */
function migrate_entries(): bool
{
    global $wpdb;
    $contests = $wpdb->get_results(sql(
        "SELECT post_id, game, contest, MAX(consent) AS consent FROM {entries}
        WHERE email <> '' OR drawn = 1 GROUP BY post_id, game, contest ORDER BY MIN(id)"
    ));
    $has_failed = $wpdb->last_error !== '' || in_array(false, array_map(__NAMESPACE__ . '\migrate_contest', $contests), true);
    $steps = [
        "INSERT IGNORE INTO {scores} (id, post_id, game, deal, reader, name, milliseconds, assisted, record, state, created)
        SELECT id, post_id, game, deal, CONCAT('m', LEFT(MD5(CONCAT(record, name)), 12), id), name, milliseconds, assisted,
        record, IF(hidden, 'hidden', 'unread'), created FROM {entries}",
        "INSERT IGNORE INTO {entrants} (id, contest_id, entry_id, email, consent, created)
        SELECT e.id, c.id, e.id, e.email, IFNULL(e.consent, ''), e.created FROM {entries} e JOIN {contests} c
        ON c.post_id = e.post_id AND BINARY c.game = BINARY e.game AND c.number = e.contest WHERE e.email <> ''",
        'DROP TABLE IF EXISTS {entries}',
    ];
    foreach ($steps as $step) {
        $has_failed = $has_failed || $wpdb->query(sql($step)) === false;
    }
    foreach ($has_failed ? [] : array_keys(catalogue()['tags']) as $tag) {
        delete_post_meta_by_key("_pastimes_contests_$tag");
    }
    return !$has_failed;
}

/** Takes the time, the help and the deal of the newest unread entries from their records. Gives whether that was all. */
function read_migrated_entries(): bool
{
    global $wpdb;
    $query = "SELECT id, game, name, record FROM {scores} WHERE checked = 0 AND state = 'unread' ORDER BY id DESC LIMIT %d";
    $entries = $wpdb->get_results(sql($query, READ_PER_REQUEST));
    foreach ($entries as $entry) {
        $win = read_record($entry->record);
        $facts = $win && $win['is_won'] && $win['game'] === $entry->game
            ? ['state' => 'shown'] + wp_array_slice_assoc($win, ['deal', 'milliseconds', 'assisted'])
            : ['state' => 'failed'];
        $facts['name'] = clean_name($entry->name) ?: '?';
        $wpdb->update(table('scores'), $facts, ['id' => $entry->id, 'state' => 'unread']);
    }
    return count($entries) < READ_PER_REQUEST;
}

function is_migrated(): bool
{
    return in_array(get_option('pastimes_schema'), [SCHEMA_VERSION, SCHEMA_UNREAD], true);
}

// WordPress runs no activation hook when a plugin is updated, or for the other sites of a network.
add_action('init', function (): void {
    if (get_option('pastimes_schema') === SCHEMA_VERSION) {
        return;
    }
    if (!in_array('entries', existing_tables(), true) || migrate_entries()) {
        update_option('pastimes_schema', read_migrated_entries() ? SCHEMA_VERSION : SCHEMA_UNREAD);
    }
}, 20);
