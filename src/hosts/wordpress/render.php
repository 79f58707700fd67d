<?php

// Turns the settings of a block or a shortcode into one of our tags.

namespace Pastimes;

defined('ABSPATH') || exit;

/** Each of these names one game, and so leaves a daily game nothing to deal. */
const ONE_GAME = ['layout', 'src', 'deal', 'replay'];

const DATED = '~^[\s#/]*(?:\pL+[.,]? +)?(?:\d{4}[-–/.]\d|\d\d?[-–/.]\d\d?[-–/.]\d{4})~mu';

/** Values are stored with character references, which WordPress's own filters leave alone. */
function decode(string $value): string
{
    return html_entity_decode($value, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/** Later filters take a bracket for a shortcode, and a line end for a paragraph. */
function escape(string $text): string
{
    $escaped = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($escaped, ['[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;', "\r" => '']);
}

function notice(string $key, array $values = []): string
{
    return '<p class="pastimes-notice"><b>Pastimes:</b> ' . escape(message($key, $values)) . '</p>';
}

function link_to_post(string $markup, ?\WP_Post $post = null): string
{
    return sprintf('<a class="pastimes-link" href="%s">%s</a>', esc_url(get_permalink($post) ?: home_url()), $markup);
}

/** What stands for a tag wherever the script does not run: in a feed, an e-mail or an app. */
function stand_in(string $tag, array $settings, int $picture_id): string
{
    $alt = trim(decode((string) ($settings['alt'] ?? '')));
    $text = is_diagram($tag) ? ($alt ?: message('see')) : message('play');
    $picture = $picture_id ? picture($picture_id, is_diagram($tag) ? $text : '') : '';
    return link_to_post($picture && is_diagram($tag) ? $picture : ($picture ? "$picture<br>" : '') . escape($text));
}

/** A line for those who can edit the post, and nothing for its readers. */
function advice(string $key, array $values = []): string
{
    return current_user_can('edit_post', get_the_ID()) ? notice($key, $values) : '';
}

/**
 * Has the browser fetch a game's own file along with the loader, which saves a round trip. Only the first
 * game of a single post is likely to be seen soon, so the others still wait until they near the window.
 */
function own_file(string $tag): string
{
    static $is_done = false;
    if ($is_done || !is_game($tag) || !is_singular() || !doing_filter('the_content')) {
        return '';
    }
    $is_done = true;
    $address = add_query_arg('ver', catalogue()['version'], plugins_url("auto/$tag.js", __FILE__));
    return trim(wp_get_script_tag(['src' => $address, 'async' => true]));
}

/** Whether the author's puzzle or deal leaves their daily game nothing to deal. */
function is_daily_unused(array $settings): bool
{
    $one_game = array_intersect_key(array_filter($settings), array_flip(ONE_GAME));
    // Levels that have dates are those of a daily game, and a file may well hold such.
    if (isset($one_game['src']) || preg_match(DATED, decode($one_game['layout'] ?? ''))) {
        unset($one_game['src'], $one_game['layout']);
    }
    if (strtolower(trim($one_game['replay'] ?? '')) === 'solution') {
        unset($one_game['replay']);
    }
    return $one_game && stripos($settings['seed'] ?? '', 'daily') !== false;
}

/** The post whose board a game uses, or 0 for a game in a template or a widget. */
function board_post(string $tag, array $settings): int
{
    $id = doing_filter('the_content') || is_singular() || in_the_loop() ? (int) get_the_ID() : 0;
    $games = $id ? scored_games(get_post(), $tag) : [];
    return array_filter($games, fn (array $game): bool => has_contest($game) || !has_contest($settings)) ? $id : 0;
}

/** Gives a game the address of this site's board, and takes away a contest that nobody can enter. `$advice` gains the reason. */
function with_board(string $tag, array $settings, string &$advice): array
{
    $id = board_post($tag, $settings);
    $address = rest_url("pastimes/v1/scores/$id");
    $settings['scores'] = $address . (strpos($address, '?') ? '&amp;' : '?') . 'key=' . board_key($id);
    $is_shown = !is_preview() && !is_admin() && !is_customize_preview() && (!$id || is_published(get_post($id)));
    if (!has_contest($settings) || !$is_shown || !is_migrated()) {
        return $settings;
    }
    $contest = $id ? follow_post($id, $tag) : note_contest(0, $tag, $settings);
    $is_second = $id && rules_of($tag, contest_of($id, $tag)) !== rules_of($tag, $settings);
    if ($contest && !$contest->drawn && !$is_second) {
        return ['scores' => "$settings[scores]&amp;contest=$contest->id"] + $settings;
    }
    $advice .= advice($is_second ? 'contestUnused' : 'contestDrawn');
    return array_diff_key($settings, ['contest' => true]);
}

function written(array $settings): string
{
    $attribute = fn (string $name, string $value): string => sprintf(' %s="%s"', $name, escape(decode($value)));
    return implode(array_map($attribute, array_keys($settings), $settings));
}

/** `$won` is markup to show after a win. */
function render(string $game, array $settings, string $won = '', int $picture_id = 0): string
{
    $tags = catalogue()['tags'];
    $tag = tag_of($game);
    $settings = array_filter($settings, 'is_scalar');
    if (doing_filter('get_the_excerpt')) {
        return is_diagram($tag) ? escape(decode($settings['alt'] ?? '')) : '';
    }
    if (!isset($tags[$tag])) {
        return notice('unknownGame', ['game' => $tag, 'games' => implode(', ', array_keys($tags))]);
    }
    $stand_in = stand_in($tag, $settings, $picture_id);
    if (is_feed()) {
        return $stand_in;
    }

    // The builder's rule for finer colours finds the game by its class.
    $tags[$tag]['fields']['class'] = [];
    $after = is_daily_unused($settings) ? advice('dailyUnused') : '';
    foreach (array_keys(array_diff_key($settings, $tags[$tag]['fields'])) as $name) {
        $after .= advice('unknownSetting', ['game' => $tag, 'name' => $name]);
    }
    $settings = with_defaults($tag, array_intersect_key($settings, $tags[$tag]['fields']));
    if (trim($settings['contest-closes'] ?? '') !== '' && !closing_day($settings)) {
        $after .= advice('closesUnread');
    }
    if (is_scored($settings)) {
        $settings = with_board($tag, $settings, $after);
    } elseif (in_array(strtolower(trim($settings['scores'] ?? '')), [...SWITCHED_ON, ...SWITCHED_OFF], true)) {
        unset($settings['scores']);
    }
    if (isset($settings['scores'])) {
        $looks = written(array_intersect_key($settings, array_flip(['brand', 'theme', 'lang'])));
        $after = "<pastimes-scores$looks style=\"margin-top:1em\"></pastimes-scores>$after";
    }
    // In a list of posts, Share would otherwise link to the list, which the post soon leaves.
    if (isset($tags[$tag]['fields']['share-url']) && !is_singular() && doing_filter('the_content')) {
        $settings += ['share-url' => (string) get_permalink()];
    }
    $attributes = written($settings) . counting($tag);
    // Storage formats 1 and 2 filed a bare `persist` under this name, and the game looks there too.
    if (($settings['persist'] ?? null) === '' && get_the_ID()) {
        $attributes .= sprintf(' data-post="post-%d-%d"', get_current_blog_id(), get_the_ID());
    }

    wp_enqueue_script('pastimes');
    // An optimiser may move the script, join it to others or put it off, but leaves this alone.
    $folder = sprintf('<meta name="pastimes-folder" content="%s">', esc_url(plugins_url('auto/', __FILE__)));
    $inside = $folder . own_file($tag) . "<span slot=\"fallback\">$stand_in</span>";
    if ($won === '') {
        return "<$tag$attributes>$inside</$tag>$after";
    }
    // It is hidden wherever the game is not there to show it. Without the outer div, a paragraph
    // around the game would end at the slot and push it out.
    $slot = '<div slot="won" class="pastimes-secret" style="display:none">' . $won . '</div>';
    return "<div><$tag$attributes>$inside$slot</$tag></div>$after";
}
