<?php

// [pastimes game="mine-field" difficulty="expert"]shown after a win[/pastimes]

namespace Pastimes;

defined('ABSPATH') || exit;

const QUOTED = '(?:"[^"]*+"|\'[^\']*+\')';

/**
 * WordPress ends a shortcode at any `]`, takes `<` for markup and drops a backslash, even between
 * quotation marks. As character references they all reach us.
 */
function protect_values(string $content): string
{
    $opening = '/\[pastimes(?:\s++[\w-]++(?:\s*+=\s*+(?:' . QUOTED . '|[^\s\]]++))?)++\s*+\/?\]/';
    $references = ['[' => '&#x5B;', ']' => '&#x5D;', '<' => '&lt;', '>' => '&gt;', '\\' => '&#x5C;'];
    $protect = fn ($shortcode) => preg_replace_callback(
        '/=\s*+' . QUOTED . '/',
        fn ($value) => strtr($value[0], $references),
        $shortcode[0]
    );
    return preg_replace_callback($opening, $protect, $content) ?? $content;
}

/**
 * A closing half that is misspelt would leave the text for winners in plain sight. And WordPress
 * spares a shortcode its typography only if a space follows the name.
 */
function mend_halves(string $content): string
{
    if (stripos($content, '[pastimes') === false) {
        return $content;
    }
    $mend = fn (array $closer): string =>
        !shortcode_exists($closer[1]) && levenshtein(strtolower($closer[1]), 'pastimes') <= 2
            ? '[/pastimes]'
            : $closer[0];
    $content = preg_replace('/\[pastimes\s++/', '[pastimes ', $content);
    $content = preg_replace('#\[\s*+(?:[/\\\\]\s*+pastimes|pastimes\s*+/)\s*+\]#', '[/pastimes]', $content);
    return preg_replace_callback('#\[\s*+[/\\\\]\s*+([\w-]{6,10})\s*+\]#', $mend, $content);
}

/** WordPress drops the paragraph around a lone shortcode, and a diagram would then stand outside the theme's column. */
function keep_paragraphs(string $content): string
{
    $diagram = '\[pastimes\s[^\]]*-diagram[^\]]*\]';
    $alone = "#(?|<p>\s*+($diagram)\s*+</p>|(?:\A|(?<=\\n\\n))($diagram)(?=\\n\\n|\s*\z))#";
    return preg_replace($alone, '<p class="pastimes-diagram">$1</p>', $content) ?? $content;
}

/** WordPress has turned the line ends of a shortcode into markup. This turns them back. */
function restore_lines(string $text): string
{
    return preg_replace(['#<br\s*+/?>\n?#', '#</p>\s*+<p>#'], ["\n", "\n\n"], $text);
}

/** `$written` is all that stands after the name in the shortcode's opening half. `null` if it holds a stray word. */
function shortcode_settings(string $written): ?array
{
    $settings = [];
    foreach (shortcode_parse_atts(restore_lines($written)) ?: [] as $name => $value) {
        if (is_string($name)) {
            $settings[$name] = $value;
        } elseif (in_array(strtolower($value), ['persist', 'scores', 'analytics'], true)) {
            $settings[strtolower($value)] = '';
        } else {
            return null;
        }
    }
    return $settings;
}

function render_shortcode(string $written, string $content): string
{
    // WordPress pairs a shortcode that has no end with the end of the next one.
    if (preg_match('/\[pastimes[\s\]]/', $content)) {
        return render_shortcode($written, '') . do_shortcode($content . '[/pastimes]');
    }

    $settings = shortcode_settings($written);
    if ($settings === null) {
        // The stray word is not quoted here, as it may be part of a text for winners.
        return notice('unreadable');
    }
    $game = $settings['game'] ?? '';
    unset($settings['game']);

    // Plain text goes in an attribute, where no theme that strips tags can lay it bare.
    $won = trim(do_shortcode($content));
    $plain = trim(restore_lines($won));
    if ($plain === '') {
        $won = '';
    } elseif (strpos($plain, '<') === false && !isset($settings['won-text'])) {
        [$settings['won-text'], $won] = [$plain, ''];
    }
    return render($game, $settings, force_balance_tags($won));
}

// A shortcode's own function gets its settings only after WordPress has misread any line ends in
// them, so the work is done one step earlier.
add_shortcode('pastimes', '__return_empty_string');
add_filter(
    'pre_do_shortcode_tag',
    fn ($output, string $tag, $_, array $match) =>
        $tag === 'pastimes' && $output === false ? render_shortcode($match[3], $match[5] ?? '') : $output,
    PHP_INT_MAX,
    4
);

// Otherwise two hyphens in the text for winners would show as a dash.
add_filter('no_texturize_shortcodes', fn (array $tags): array => [...$tags, 'pastimes']);

// After blocks and patterns have been rendered, and before texts and shortcodes are.
foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $hook) {
    add_filter($hook, fn (?string $text): string => keep_paragraphs(mend_halves((string) $text)), 9);
}

// This runs before WordPress filters what an Author may save.
add_filter(
    'content_save_pre',
    fn (?string $text): string => wp_slash(protect_values(mend_halves(wp_unslash((string) $text)))),
    1
);
