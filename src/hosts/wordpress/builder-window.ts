import type { ReactElement } from 'react';
import type { Beside, BlockMessage, BuilderMessage } from '../../builder/block-link.js';
import { setup, today, wp } from './wordpress.js';

interface Props extends Omit<BlockMessage, 'defaults' | 'today'> {
  change(tag: string, attributes: BlockMessage['attributes'], beside: Beside): void;
  close(): void;
}

/** The builder, over the editor. Each change reaches the block at once, so closing it loses nothing. */
export function BuilderWindow({ tag, attributes, change, close }: Props): ReactElement {
  const { createElement, useEffect, useRef } = wp.element;
  const frame = useRef<HTMLIFrameElement>(null);

  useEffect(() => {
    const hear = ({ source, origin, data }: MessageEvent<BuilderMessage>): void => {
      const builder = frame.current?.contentWindow;
      if (!builder || source !== builder) return;
      if (data.type === 'ready')
        builder.postMessage({ tag, attributes, defaults: setup.defaults, today: today() }, origin);
      else if (data.type === 'change') change(data.tag, data.attributes, data.beside);
      else if (data.type === 'done') close();
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  });

  const style = {
    position: 'absolute',
    inset: '72px 0 0',
    width: '100%',
    height: 'calc(100% - 72px)',
    border: 0,
  };
  // WordPress 6.1 takes a click in the frame for one outside the window.
  return createElement(
    wp.components.Modal,
    {
      title: 'Pastimes',
      isFullScreen: true,
      shouldCloseOnClickOutside: false,
      onRequestClose: close,
    },
    createElement('iframe', {
      ref: frame,
      src: setup.builder,
      title: setup.messages.builder,
      style,
    }),
  );
}
