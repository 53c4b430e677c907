// A player's own screen: how they appear, their settings, the ways in which they sign in, and their data.

import { useSignal } from '@preact/signals';
import { KeyRound } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { enterByLink } from '../../api/players';
import type { Device, Me } from '../../api/protocol';
import { LookDialog } from '../../features/look/LookDialog';
import { t } from '../../i18n';
import { NotificationsSwitch } from '../../live/NotificationsSwitch';
import { me, player, playerToken, updateMe } from '../../player/current';
import { displayName } from '../../player/name';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { hasUnownedWork } from '../../storage/unowned';
import { Dialog } from '../../ui/Dialog';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { useTitle } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { useAction } from '../../ui/use-action';
import { Appearance } from './Appearance';
import { CodeForm } from './CodeForm';
import { Credentials } from './Credentials';
import { DeviceSection, MyData } from './Leaving';
import styles from './profile.module.css';
import { Section, Switch } from './profile-parts';
import { SecretPictureSection } from './SecretPictureSection';
import { WhoseForm } from './WhoseForm';

function Settings({ me }: { me: Me }) {
  const { settings } = t.profile;
  const isChoosingLook = useSignal(false);
  return (
    <Section title={settings.title}>
      <Switch label={settings.mute} isOn={me.mutes_stickers} onChange={(isOn) => updateMe({ mutes_stickers: isOn })} />
      <Switch label={settings.ratings} isOn={me.shows_ratings} onChange={(isOn) => updateMe({ shows_ratings: isOn })} />
      {me.shows_ratings && (
        <a class="button" href={routes.ratings.link()}>
          {settings.myRating}
        </a>
      )}
      <button type="button" class="button" onClick={() => (isChoosingLook.value = true)}>
        {t.look.title}
      </button>
      {isChoosingLook.value && <LookDialog onClose={() => (isChoosingLook.value = false)} />}
      <NotificationsSwitch />
    </Section>
  );
}

/** What was left unticked can still be taken. */
function Unowned({ me }: { me: Me }) {
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  return (
    <Section title={t.profile.unowned.title}>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        {t.profile.unowned.look}
      </button>
      {isOpen.value && (
        <Dialog title={t.who.whose.title(displayName(me))} onClose={close}>
          <WhoseForm me={me} onDone={close} />
        </Dialog>
      )}
    </Section>
  );
}

/** Stands in for all that needs more than a secret picture. */
function Limited() {
  const isOpen = useSignal(false);
  const { run, error } = useAction();
  const enter = (device: Device) => player.receiveDevice(device);
  return (
    <Section title={t.profile.limited.title}>
      <p>{t.profile.limited.text}</p>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        <KeyRound />
        {t.who.haveLink}
      </button>
      {isOpen.value && (
        <Dialog title={t.playing.signIn} onClose={() => (isOpen.value = false)}>
          <Refusal message={error.value} />
          <CodeForm onSubmit={(code) => run(() => enterByLink(code), enter)} />
        </Dialog>
      )}
    </Section>
  );
}

export default function ProfilePage() {
  const [shown, token] = [me.value, playerToken.value];
  const isOnClubDevice = !!player.device.value?.club;
  const hasNobody = player.device.value?.players.length === 0;
  useTitle(t.pageTitle(t.profile.title));
  useEffect(() => {
    if (hasNobody) redirect(routes.home.link());
  }, [hasNobody]);
  if (!shown || !token) return <Loading title={t.profile.title} />;
  return (
    <>
      <Header />
      {/* With new rights it starts afresh, so that the focus is not left on a button that has gone. */}
      <main key={token} class={styles.profile}>
        <Appearance me={shown} />
        {!isOnClubDevice && hasUnownedWork() && <Unowned me={shown} />}
        <Settings me={shown} />
        <SecretPictureSection me={shown} token={token} />
        {!isOnClubDevice && (shown.is_limited ? <Limited /> : <Credentials me={shown} token={token} />)}
        {!isOnClubDevice && <DeviceSection me={shown} token={token} />}
        {!shown.is_limited && <MyData me={shown} token={token} />}
      </main>
    </>
  );
}
