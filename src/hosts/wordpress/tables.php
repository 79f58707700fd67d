<?php

// The plugin's tables, and how long their rows are kept.

namespace Pastimes;

defined('ABSPATH') || exit;

const SCHEMA_VERSION = '1';
const ENTRY_DAYS = 365;
/** Counted from the day on which a contest closes. */
const ADDRESS_DAYS = 90;

function table(string $name): string
{
    return $GLOBALS['wpdb']->prefix . "pastimes_$name";
}

function create_tables(): void
{
    global $wpdb;
    require_once ABSPATH . 'wp-admin/includes/upgrade.php';
    [$entries, $counts, $rates] = [table('entries'), table('counts'), table('rates')];
    $charset = $wpdb->get_charset_collate();
    dbDelta([
        "CREATE TABLE $entries (
            id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
            post_id bigint(20) unsigned NOT NULL,
            game varchar(20) NOT NULL,
            deal varchar(32) NOT NULL,
            name varchar(40) NOT NULL,
            milliseconds int(10) unsigned NOT NULL,
            assisted tinyint(1) NOT NULL,
            record text NOT NULL,
            fingerprint char(32) NOT NULL,
            email varchar(100) NOT NULL DEFAULT '',
            consent text,
            contest smallint(5) unsigned NOT NULL DEFAULT 0,
            hidden tinyint(1) NOT NULL DEFAULT 0,
            drawn tinyint(1) NOT NULL DEFAULT 0,
            created datetime NOT NULL,
            PRIMARY KEY  (id),
            UNIQUE KEY fingerprint (post_id,fingerprint),
            KEY board (post_id,game,deal,hidden,assisted,milliseconds),
            KEY email (email),
            KEY created (created)
        ) $charset",
        "CREATE TABLE $counts (
            day date NOT NULL,
            game varchar(20) NOT NULL,
            starts int(10) unsigned NOT NULL,
            wins int(10) unsigned NOT NULL,
            PRIMARY KEY  (day,game)
        ) $charset",
        "CREATE TABLE $rates (
            period int(10) unsigned NOT NULL,
            sender char(8) NOT NULL,
            requests int(10) unsigned NOT NULL,
            PRIMARY KEY  (period,sender)
        ) $charset",
    ]);
    update_option('pastimes_schema', SCHEMA_VERSION);
}

function days_ago(int $days): string
{
    return gmdate('Y-m-d H:i:s', time() - $days * DAY_IN_SECONDS);
}

function prune(): void
{
    global $wpdb;
    $entries = table('entries');
    $wpdb->query($wpdb->prepare("DELETE FROM $entries WHERE created < %s", days_ago(ENTRY_DAYS)));
    $wpdb->query($wpdb->prepare('DELETE FROM ' . table('rates') . ' WHERE period < %d', rate_period()));
    foreach (contests() as ['post_id' => $id, 'game' => $tag, 'contest' => $number]) {
        $offered = offered_contest($id, $tag, $number);
        $closes = $offered ? closing_day($offered) : held_contests($id, $tag)[$number]['closes'] ?? null;
        if (($closes ?? '9999') < days_ago(ADDRESS_DAYS)) {
            $where = ['post_id' => $id, 'game' => $tag, 'contest' => $number];
            $wpdb->update($entries, ['email' => '', 'consent' => null], $where);
        }
    }
}

// WordPress runs no activation hook when a plugin is updated, or for the other sites of a network.
add_action('init', function (): void {
    if (get_option('pastimes_schema') !== SCHEMA_VERSION) {
        create_tables();
    }
    if (!wp_next_scheduled('pastimes_prune')) {
        wp_schedule_event(time(), 'daily', 'pastimes_prune');
    }
});

add_action('pastimes_prune', __NAMESPACE__ . '\prune');
add_action('deleted_post', fn (int $id) => $GLOBALS['wpdb']->delete(table('entries'), ['post_id' => $id]));
