<?php

// The admin page of contests. Its script checks the records and draws, since PHP has no engine.

namespace Pastimes;

defined('ABSPATH') || exit;

const ENTRANTS_PER_PAGE = 200;

/** Each post and tag that has entries with an address. */
function contests(): array
{
    $entries = table('entries');
    return $GLOBALS['wpdb']->get_results(
        "SELECT post_id, game, COUNT(*) AS count FROM $entries WHERE email <> '' GROUP BY post_id, game ORDER BY post_id DESC",
        ARRAY_A
    );
}

/** The settings of a post's contest for one tag, or none. An entry names no block, so only the first counts. */
function contest_of(int $id, string $tag): array
{
    return current(array_filter(scored_games(get_post($id), $tag), fn (array $game): bool => !empty($game['contest']))) ?: [];
}

/** Those of a game's settings that say which game it is. */
function rules_of(string $tag, array $settings): array
{
    $own = array_filter(catalogue()['tags'][$tag]['fields'], fn (array $field): bool => $field['isOwn']);
    $deciding = $own + array_flip(['seed', 'timezone', 'schedule', 'layout', 'src', 'level', 'time-limit']);
    $given = array_filter(array_intersect_key($settings, $deciding), fn ($value): bool => trim($value) !== '');
    return array_map(__NAMESPACE__ . '\decode', $given);
}

/** Keeps the rules that a contest has when someone enters, so that no later edit can put them out of the draw. */
function keep_rules(int $id, string $tag, array $contest): void
{
    $rules = rules_of($tag, $contest);
    if (!in_array($rules, get_post_meta($id, "_pastimes_rules_$tag"), true)) {
        add_post_meta($id, "_pastimes_rules_$tag", wp_slash($rules));
    }
}

function list_entrants(\WP_REST_Request $request): \WP_REST_Response
{
    global $wpdb;
    $entries = table('entries');
    $rows = $wpdb->get_results($wpdb->prepare(
        "SELECT id, name, email, record, created, drawn FROM $entries
        WHERE post_id = %d AND game = %s AND email <> '' AND (hidden = 0 OR drawn = 1) AND id > %d ORDER BY id LIMIT %d",
        [$request['post'], $request['game'], $request['after'], ENTRANTS_PER_PAGE]
    ));
    return new \WP_REST_Response($rows, 200, ['Cache-Control' => 'no-store']);
}

function mark_drawn(\WP_REST_Request $request): array
{
    $where = ['id' => $request['winner'], 'post_id' => $request['post']];
    return ['drawn' => (bool) $GLOBALS['wpdb']->update(table('entries'), ['drawn' => 1], $where)];
}

function contest_page(int $id, string $tag): void
{
    $setup = [
        'path' => "/pastimes/v1/contests/$id/$tag",
        'postAddress' => get_permalink($id),
        'tag' => $tag,
        'games' => get_post_meta($id, "_pastimes_rules_$tag"),
        'messages' => messages(),
    ];
    enqueue('contest', ['wp-api-fetch']);
    wp_add_inline_script('pastimes-contest', 'window.pastimesContest=' . wp_json_encode($setup, JSON_HEX_TAG), 'before');
    printf('<h2>%s · %s</h2>', post_link($id), game_name($tag));
    if (is_contest_open(contest_of($id, $tag))) {
        echo '<div class="notice notice-warning inline"><p>' . words('contest.open') . '</p></div>';
    }
    echo '<div id="pastimes-contest"></div>';
}

function contests_page(): void
{
    $rows = '';
    foreach (contests() as ['post_id' => $id, 'game' => $tag, 'count' => $count]) {
        if (($_GET['contest'] ?? '') === "$id-$tag") {
            contest_page($id, $tag);
            return;
        }
        $rows .= sprintf(
            '<tr><td>%s</td><td>%s</td><td><a class="button" href="%s">%s</a></td></tr>',
            post_link($id),
            game_name($tag),
            esc_url(admin_url("admin.php?page=pastimes-contests&contest=$id-$tag")),
            words('contest.entries', ['count' => number_format_i18n($count)])
        );
    }
    echo $rows ? "<table class=\"widefat striped\">$rows</table>" : '<p>' . words('contest.none') . '</p>';
}

add_action('rest_api_init', function (): void {
    $may = fn (): bool => current_user_can(ADMINISTER);
    register_rest_route('pastimes/v1', '/contests/(?P<post>\d+)/(?P<game>[a-z-]+)', [
        [
            'methods' => 'GET',
            'callback' => __NAMESPACE__ . '\list_entrants',
            'permission_callback' => $may,
            'args' => ['after' => ['type' => 'integer', 'default' => 0]],
        ],
        [
            'methods' => 'POST',
            'callback' => __NAMESPACE__ . '\mark_drawn',
            'permission_callback' => $may,
            'args' => ['winner' => ['type' => 'integer', 'required' => true]],
        ],
    ]);
});
