import {
  Anchor,
  type AnchorProps,
  Button,
  type ButtonProps,
  Menu,
  type MenuItemProps,
} from '@mantine/core';
import { createLink } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';

type AsLink<Props> = Props & Omit<ComponentProps<'a'>, keyof Props>;

// Real links with Mantine's looks, and the router's checked addresses and prefetching.

export const TextLink = createLink((props: AsLink<AnchorProps>): ReactNode => (
  <Anchor {...props} />
));

export const ButtonLink = createLink((props: AsLink<ButtonProps>): ReactNode => (
  <Button component="a" {...props} />
));

export const MenuLink = createLink((props: AsLink<MenuItemProps>): ReactNode => (
  <Menu.Item component="a" {...props} />
));
