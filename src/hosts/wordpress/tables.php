<?php

// The plugin's tables, and how long their rows are kept.

namespace Pastimes;

defined('ABSPATH') || exit;

const ENTRY_DAYS = 365;
/** Counted from a contest's last day, or from its draw. */
const ADDRESS_DAYS = 90;

/**
 * An entry's `state` is `shown`, `waiting` (too fast), `hidden` (by an editor), `failed` (no win) or `unread` (just
 * upgraded). A contest's `games` are the versions of its puzzle, and its `winners` are ids of entrants, both as JSON.
 */
const TABLES = [
    'scores' => "id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
        post_id bigint(20) unsigned NOT NULL,
        game varchar(20) NOT NULL,
        deal varchar(32) NOT NULL,
        reader varchar(32) NOT NULL,
        name varchar(40) NOT NULL,
        milliseconds int(10) unsigned NOT NULL,
        assisted tinyint(1) NOT NULL,
        record text NOT NULL,
        state varchar(7) NOT NULL,
        checked tinyint(1) NOT NULL DEFAULT 0,
        created datetime NOT NULL,
        PRIMARY KEY  (id),
        UNIQUE KEY reader (post_id,game,deal,reader),
        KEY board (post_id,game,deal,state,assisted,milliseconds),
        KEY checked (checked,state),
        KEY created (created,post_id)",
    'contests' => "id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
        post_id bigint(20) unsigned NOT NULL,
        game varchar(20) NOT NULL,
        number smallint(5) unsigned NOT NULL,
        consent text NOT NULL,
        closes varchar(10) NOT NULL,
        zone varchar(64) NOT NULL,
        games longtext NOT NULL,
        withdrawn tinyint(1) NOT NULL DEFAULT 0,
        winners text NOT NULL,
        drawn datetime DEFAULT NULL,
        PRIMARY KEY  (id),
        UNIQUE KEY number (post_id,game,number)",
    'entrants' => "id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
        contest_id bigint(20) unsigned NOT NULL,
        entry_id bigint(20) unsigned NOT NULL,
        email varchar(100) NOT NULL,
        consent text NOT NULL,
        created datetime NOT NULL,
        PRIMARY KEY  (id),
        UNIQUE KEY entry (entry_id,contest_id),
        KEY contest (contest_id),
        KEY email (email)",
    'counts' => "day date NOT NULL,
        game varchar(20) NOT NULL,
        starts int(10) unsigned NOT NULL,
        wins int(10) unsigned NOT NULL,
        PRIMARY KEY  (day,game)",
    'rates' => "period int(10) unsigned NOT NULL,
        sender char(8) NOT NULL,
        requests int(10) unsigned NOT NULL,
        PRIMARY KEY  (period,sender)",
];

/** Those of the plugin's tables that the site has, without their prefix. */
function existing_tables(): array
{
    global $wpdb;
    $prefix = "{$wpdb->prefix}pastimes_";
    $names = $wpdb->get_col($wpdb->prepare('SHOW TABLES LIKE %s', $wpdb->esc_like($prefix) . '%'));
    return array_map(fn (string $name): string => substr($name, strlen($prefix)), $names);
}

/** A table's full name. A request's first call makes any that is missing, as after a move of the site. */
function table(string $name): string
{
    global $wpdb;
    static $is_checked = [];
    if (empty($is_checked[$wpdb->prefix])) {
        $is_checked[$wpdb->prefix] = true;
        foreach (array_diff_key(TABLES, array_flip(existing_tables())) as $missing => $columns) {
            $wpdb->query("CREATE TABLE IF NOT EXISTS {$wpdb->prefix}pastimes_$missing ($columns) {$wpdb->get_charset_collate()}");
        }
    }
    return "{$wpdb->prefix}pastimes_$name";
}

/** Prepares a query in which `{scores}` and the like stand for our tables. */
function sql(string $query, ...$values): string
{
    $query = preg_replace_callback('/\{(\w+)\}/', fn (array $name): string => table($name[1]), $query);
    return $values ? $GLOBALS['wpdb']->prepare($query, ...$values) : $query;
}

function days_ago(int $days): string
{
    return gmdate('Y-m-d H:i:s', time() - $days * DAY_IN_SECONDS);
}

function prune(): void
{
    global $wpdb;
    $ended = days_ago(ADDRESS_DAYS);
    $too_old = days_ago(ENTRY_DAYS);
    $wpdb->query(sql('DELETE FROM {rates} WHERE period < %d', rate_period()));
    $wpdb->query(sql(
        "DELETE FROM {entrants} WHERE created < %s OR NOT EXISTS (SELECT 1 FROM {scores} s WHERE s.id = entry_id)
        OR contest_id IN (SELECT id FROM {contests} WHERE drawn < %s OR (closes <> '' AND closes < %s))",
        $too_old,
        $ended,
        substr($ended, 0, 10)
    ));
    // An old win may have entered a new contest.
    $wpdb->query(sql('DELETE FROM {scores} WHERE created < %s AND id NOT IN (SELECT entry_id FROM {entrants})', $too_old));
}

/** Whoever may delete a post may not see its entrants, so they and their contest stay for an administrator. */
function forget_post(int $id, \WP_Post $post): void
{
    global $wpdb;
    if ($post->post_type !== 'revision') {
        $wpdb->query(sql('DELETE FROM {scores} WHERE post_id = %d AND id NOT IN (SELECT entry_id FROM {entrants})', $id));
        $wpdb->query(sql('DELETE FROM {contests} WHERE post_id = %d AND id NOT IN (SELECT contest_id FROM {entrants})', $id));
        $wpdb->update(table('contests'), ['withdrawn' => 1], ['post_id' => $id]);
    }
}

add_action('init', function (): void {
    if (!wp_next_scheduled('pastimes_prune')) {
        wp_schedule_event(time(), 'daily', 'pastimes_prune');
    }
});

add_action('pastimes_prune', __NAMESPACE__ . '\prune');
add_action('deleted_post', __NAMESPACE__ . '\forget_post', 10, 2);

// When a site of a network is deleted.
add_filter('wpmu_drop_tables', function (array $tables, int $site): array {
    $full_name = fn (string $name): string => $GLOBALS['wpdb']->get_blog_prefix($site) . "pastimes_$name";
    return array_merge($tables, array_map($full_name, ['entries', ...array_keys(TABLES)]));
}, 10, 2);
