-- When a profile is deleted, this finds the systems that were told of its invitation.
create index on connection_deliveries (profile_id) where type = 'invitation.created';
