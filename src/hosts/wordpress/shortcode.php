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

function render_shortcode($given, $content): string
{
    $content = (string) $content;
    // WordPress pairs a shortcode that has no end with the end of the next one.
    if (preg_match('/\[pastimes[\s\]]/', $content)) {
        return render_shortcode($given, '') . do_shortcode($content . '[/pastimes]');
    }

    $settings = [];
    foreach ($given ?: [] as $name => $value) {
        if (is_string($name)) {
            $settings[$name] = $value;
        } elseif (strtolower($value) === 'persist') {
            $settings['persist'] = '';
        } else {
            // The stray word is not quoted here, as it may be part of a secret.
            return notice('unreadable');
        }
    }
    $game = $settings['game'] ?? '';
    unset($settings['game']);

    // Plain text goes in an attribute, where no theme that strips tags can lay it bare.
    $won = trim(do_shortcode($content));
    if ($won !== '' && strpos($won, '<') === false && !isset($settings['won-text'])) {
        [$settings['won-text'], $won] = [$won, ''];
    }
    return render($game, $settings, force_balance_tags($won));
}
